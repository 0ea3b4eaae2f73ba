// The JSON of the Generala commands.
#include "views/generala_json.hpp"

#include "base/text.hpp"
#include "generala/rules/row_names.hpp"
#include "views/generala_phrases.hpp"

namespace sobremesa::views {
namespace {

using generala::Row;
using players::Json;

/// An option: the dice that it keeps, or the row that it scores.
Json option_json(const generala::Option& option) {
    if (const auto* row = std::get_if<Row>(&option.choice)) {
        return {{"score", label_of(*row)}, {"points", option.points}, {"value", option.value}};
    }
    return {{"keep", to_string(std::get<generala::Dice>(option.choice))}, {"value", option.value}};
}

/// One decision of a review.
Json decision_json(const generala::Decision& decision, const Catalogue& catalogue) {
    const generala::Verdict& verdict = decision.verdict;
    const char* const key = verdict.grade == Grade::best ? "review.best_choice" : "review.worse_choice";
    return {{"player", decision.player + 1},
            {"grade", name_of(verdict.grade)},
            {"loss", verdict.loss},
            {"luck", decision.luck},
            {"turn", decision.turn + 1},
            {"roll", decision.thrown.roll},
            {"dice", to_string(decision.thrown.dice)},
            {"chosen", option_json(verdict.chosen)},
            {"best", option_json(verdict.best)},
            {"reason", catalogue.text(comparison(key, verdict.chosen, verdict.best, decision.thrown.dice))}};
}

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
            if (!score || std::ranges::count(possible_points(*row), *score) == 0) reject_field("sheet." + label);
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

Json scores_json(const generala::Throw& thrown, generala::Rules rules) {
    Json scores = Json::object();
    for (const Row row : rows_of(rules)) scores[std::string(label_of(row))] = points(thrown, row, rules, true);
    return scores;
}

Json sheet_json(const generala::Sheet& sheet) {
    Json json{{"rows", Json::object()},
              {"totals", Json::array()},
              {"finished", sheet.is_finished()},
              {"winners", Json::array()}};
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : rows_of(sheet.rules())) {
            const auto score = sheet.cell(player, row);
            json["rows"][std::string(label_of(row))].push_back(score ? Json(*score) : Json());
        }
        json["totals"].push_back(sheet.total(player));
    }
    for (const int winner : sheet.winners()) json["winners"].push_back(winner + 1);
    return json;
}

Json advice_json(int player, double value, const sessions::RankedOptions& ranked) {
    Json json{{"player", player + 1}, {"value", value}, {"options", Json::array()}};
    for (const generala::Option& option : ranked.options) json["options"].push_back(option_json(option));
    json["aim"] = ranked.for_points ? "points" : "win";
    return json;
}

Json review_json(const sessions::GeneralaReview& review, const Catalogue& catalogue) {
    Json json{{"decisions", Json::array()},
              {"players", Json::array()},
              {"start", nullptr},
              {"result", nullptr},
              {"totals", review.totals}};
    if (!review.analysis) {
        json["reason"] = catalogue.text(*review.why_not);
        return json;
    }
    const generala::Review& analysis = *review.analysis;
    for (const generala::Decision& decision : analysis.decisions)
        json["decisions"].push_back(decision_json(decision, catalogue));
    for (const auto& [luck, loss] : analysis.players) json["players"].push_back({{"luck", luck}, {"loss", loss}});
    json["start"] = analysis.start;
    json["result"] = analysis.result;
    json["course"] = analysis.course;
    return json;
}

AdviceQuery parse_advice_query(std::string_view line, generala::Rules rules) {
    const Json query = players::parse_json(line);
    if (!query.is_object()) throw Failure("advice.not_json", {});
    rules = rules_in(query, rules);
    // The player that a line names is to move even when the two are level, in which case that player began.
    const Json player = query.value("player", Json());
    const bool swapped = player == 2 && sheet_in(query, rules, false).player_to_move() == 0;
    AdviceQuery position{sheet_in(query, rules, swapped), throw_in(query), swapped};
    if (!player.is_null() && player != (position.sheet.player_to_move() ^ (swapped ? 1 : 0)) + 1)
        reject_field("player");
    return position;
}

}  // namespace sobremesa::views
