// Reading each field of a line, and naming the one that is wrong.
#include "views/generala/advice_query.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/json.hpp"

namespace sobremesa::views {
namespace {

using storage::Json;

/// Reports a field of a query that is missing or makes no sense.
[[noreturn]] void reject_field(std::string_view field) { throw Failure("advice.bad_field", {{"field", field}}); }

/// The rules that a query names, on top of `rules`.
generala::Rules rules_in(const Json& query, generala::Rules rules) {
    const Json named = query.value("rules", Json::array());
    for (const Json& rule : named) {  // A string is its own only item.
        if (rule == "ace-straight" || rule == "ace_straight" || rule == "ace") {
            rules.ace_straight = true;
        } else if (rule == "doble") {
            rules.doble = true;
        } else if (named.is_string()) {
            rules = generala::parse_rules(named.get<std::string>(), rules);
        } else {
            reject_field("rules");
        }
    }
    rules.doble = rules.doble || query.value("sheet", Json::object()).contains("GD");
    return rules;
}

/// The sheet in a query, from the column `first` on. It has as many players as its first row has cells.
generala::Sheet sheet_in(const Json& query, generala::Rules rules, int first) {
    const Json rows = query.value("sheet", Json::object());
    if (!rows.is_object()) reject_field("sheet");
    const int players = std::clamp(rows.empty() ? 0 : static_cast<int>(rows.front().size()), 2, generala::max_players);
    generala::Sheet sheet(rules, players);
    for (const auto& [label, cells] : rows.items()) {
        const auto row = generala::row_named(fold_word(label));
        if (!row || !cells.is_array() || std::ssize(cells) != players) reject_field("sheet." + label);
        for (int player = 0; player < players; ++player) {
            const Json& cell = cells[(first + player) % players];
            if (cell.is_null()) continue;
            const auto score = parse_whole_number(cell.dump());
            if (!score || std::ranges::count(possible_points(*row, rules), *score) == 0) reject_field("sheet." + label);
            sheet.set(player, *row, score);
        }
    }
    return sheet;
}

/// Who began, if `mover` is to move: the first of those before the mover who have already played this round.
int first_player(const generala::Sheet& sheet, int mover) {
    const auto before = [&](int player) { return (player + sheet.players() - 1) % sheet.players(); };
    int first = mover;
    while (sheet.open_rows(before(first)).size() < sheet.open_rows(mover).size()) first = before(first);
    return first;
}

/// The throw in a query, if it has dice.
std::optional<generala::Throw> throw_in(const Json& query) {
    const Json faces = query.value("dice", Json());
    if (faces.is_null()) return std::nullopt;
    const auto dice = generala::parse_dice(faces.is_string() ? faces.get<std::string>() : faces.dump());
    const int roll = parse_whole_number(query.value("roll", Json()).dump()).value_or(0);
    if (!dice || dice->size() != generala::dice_count) reject_field("dice");
    if (roll < 1 || roll > generala::rolls_per_turn) reject_field("roll");
    return generala::Throw{*dice, roll};
}

}  // namespace

AdviceQuery parse_advice_query(std::string_view line, generala::Rules rules) {
    const Json query = storage::parse_json(line);
    if (!query.is_object()) throw Failure("advice.not_json", {});
    rules = rules_in(query, rules);
    AdviceQuery position{sheet_in(query, rules, 0), throw_in(query)};
    // The player that a line names is to move even when all are level, in which case that player began.
    const Json player = query.value("player", Json());
    if (player.is_number() && player >= 1 && player <= position.sheet.players()) {
        position.first = first_player(position.sheet, player.get<int>() - 1);
        position.sheet = sheet_in(query, rules, position.first);
    }
    if (!player.is_null() && player != position.player() + 1) reject_field("player");
    return position;
}

}  // namespace sobremesa::views
