// Reading each field of a line, and naming the one that is wrong.
#include "views/generala/advice_query.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/message.hpp"
#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "generala/rules/rule_text.hpp"
#include "generala/rules/turn_order.hpp"
#include "storage/json.hpp"

namespace sobremesa::views {
namespace {

using storage::Json;

/// Reports a field of a query that is missing or makes no sense.
[[noreturn]] void reject_field(std::string_view field) { throw Failure("advice.bad_field", {{"field", field}}); }

/// A query's field `sheet`; an empty object if it has none.
const Json& rows_in(const Json& query) {
    static const Json none = Json::object();
    return query.contains("sheet") ? query.at("sheet") : none;
}

/// The rules that a query names, on top of `rules`.
generala::Rules rules_in(const Json& query, generala::Rules rules) {
    const Json named = query.value("rules", Json::array());
    for (const Json& rule : named) {  // A string is its own only item.
        if (rule == "ace-straight" || rule == "ace_straight" || rule == "ace") {
            rules.straight = std::max(rules.straight, generala::Straight::ace);
        } else if (rule == "doble") {
            rules.doble = true;
        } else if (named.is_string()) {
            rules = generala::parse_rules(named.get<std::string>(), rules);
        } else {
            reject_field("rules");
        }
    }
    const Json& rows = rows_in(query);
    for (const auto& [label, cells] : rows.items()) {
        rules.doble = rules.doble || generala::row_named(fold_word(label)) == generala::Row::doble;
    }
    return rules;
}

/// The sheet in a query. It has as many players as its first row has cells.
generala::Sheet sheet_in(const Json& query, generala::Rules rules, bool zeros_open) {
    const Json& rows = rows_in(query);
    if (!rows.is_object()) reject_field("sheet");
    const int players = std::clamp(rows.empty() ? 0 : static_cast<int>(rows.front().size()), 2, generala::max_players);
    generala::Sheet sheet(rules, players);
    std::set<generala::Row> given;
    for (const auto& [label, cells] : rows.items()) {
        const auto row = generala::row_named(fold_word(label));
        if (!row || !given.insert(*row).second || !cells.is_array() || std::ssize(cells) != players)
            reject_field("sheet." + label);
        for (int player = 0; player < players; ++player) {
            const Json& cell = cells[player];
            if (cell.is_null()) continue;
            const auto score = parse_whole_number(cell.dump());
            if (!score || std::ranges::count(possible_points(*row, rules), *score) == 0) reject_field("sheet." + label);
            if (score != 0 || !zeros_open) sheet.set(player, *row, score);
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

AdviceQuery position_on(const generala::Sheet& sheet, std::optional<int> mover) {
    std::vector<int> due = players_due(sheet);
    if (mover && std::ranges::count(due, *mover) == 0) reject_field("player");
    if (sheet.is_finished() || !are_turns_even(sheet)) return {sheet};  // Nobody is to move, as the adviser will say.
    if (!mover) mover = mover_by_columns(sheet);
    if (mover) return {sheet.columns_of(order_for_mover(sheet, *mover)), std::nullopt, *mover};
    for (int& player : due) ++player;
    throw Failure("advice.whose_turn", {{"players", fmt::format("{}", fmt::join(due, ", "))}});
}

AdviceQuery parse_advice_query(std::string_view line, generala::Rules rules, bool zeros_open) {
    const Json query = storage::parse_json(line);
    if (!query.is_object()) throw Failure("advice.not_json", {});
    const Json zeros = query.value("zeros_open", Json(zeros_open));
    if (!zeros.is_boolean()) reject_field("zeros_open");
    const generala::Sheet sheet = sheet_in(query, rules_in(query, rules), zeros.get<bool>());
    const auto thrown = throw_in(query);
    const Json player = query.value("player", Json());
    const int number = player.is_number() ? parse_whole_number(player.dump()).value_or(0) : 0;
    AdviceQuery position = position_on(sheet, player.is_null() ? std::nullopt : std::optional(number - 1));
    position.thrown = thrown;
    return position;
}

}  // namespace sobremesa::views
