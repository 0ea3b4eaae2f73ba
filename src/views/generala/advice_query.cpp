// Reading each field of a line, and naming the one that is wrong.
#include "views/generala/advice_query.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "storage/json.hpp"

namespace sobremesa::views {
namespace {

using storage::Json;

/// Reports a field of a query that is missing or makes no sense.
[[noreturn]] void reject_field(std::string_view field) { throw Failure("advice.bad_field", {{"field", field}}); }

/// The rules that a query names, on top of `rules`.
generala::Rules rules_in(const Json& query, generala::Rules rules) {
    for (const Json& rule : query.value("rules", Json::array())) {
        const bool is_ace = rule == "ace-straight" || rule == "ace_straight" || rule == "ace";
        if (!is_ace && rule != "doble") reject_field("rules");
        (is_ace ? rules.ace_straight : rules.doble) = true;
    }
    rules.doble = rules.doble || query.value("sheet", Json::object()).contains("GD");
    return rules;
}

/// The two-player sheet in a query, with its columns exchanged if `swapped`.
generala::Sheet sheet_in(const Json& query, generala::Rules rules, bool swapped) {
    generala::Sheet sheet(rules);
    const Json rows = query.value("sheet", Json::object());
    if (!rows.is_object()) reject_field("sheet");
    for (const auto& [label, cells] : rows.items()) {
        const auto row = generala::row_named(fold_word(label));
        if (!row || !cells.is_array() || cells.size() != 2) reject_field("sheet." + label);
        for (const int player : {0, 1}) {
            const Json& cell = cells[swapped ? 1 - player : player];
            if (cell.is_null()) continue;
            const auto score = parse_whole_number(cell.dump());
            if (!score || std::ranges::count(possible_points(*row, rules), *score) == 0) reject_field("sheet." + label);
            sheet.set(player, *row, score);
        }
    }
    return sheet;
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
    // The player that a line names is to move even when the two are level, in which case that player began.
    const Json player = query.value("player", Json());
    const bool swapped = player == 2 && sheet_in(query, rules, false).player_to_move() == 0;
    AdviceQuery position{sheet_in(query, rules, swapped), throw_in(query), swapped};
    if (!player.is_null() && player != position.player() + 1) reject_field("player");
    return position;
}

}  // namespace sobremesa::views
