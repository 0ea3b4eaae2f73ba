// The JSON of the Generala commands.
#include "views/generala/json.hpp"

#include "views/generala/phrases.hpp"

namespace sobremesa::views {
namespace {

using generala::Row;
using storage::Json;

/// An option: the dice that it keeps, or the row that it scores.
Json option_json(const generala::Option& option) {
    if (const auto* row = std::get_if<Row>(&option.choice)) {
        return storage::object_of({{"score", label_of(*row)}, {"points", option.points}, {"value", option.value}});
    }
    return storage::object_of({{"keep", to_string(std::get<generala::Dice>(option.choice))}, {"value", option.value}});
}

/// One decision of a review.
Json decision_json(const generala::Decision& decision, const Catalogue& catalogue) {
    const generala::Verdict& verdict = decision.verdict;
    Json json{{"player", decision.player + 1},
              {"grade", name_of(verdict.grade)},
              {"loss", verdict.loss},
              {"luck", decision.luck},
              {"turn", decision.turn + 1},
              {"roll", decision.thrown.roll},
              {"dice", to_string(decision.thrown.dice)},
              {"chosen", option_json(verdict.chosen)},
              {"best", option_json(verdict.best)},
              {"reason", catalogue.text(decision_phrase(decision))}};
    if (decision.is_estimate) json["estimate"] = true;
    return json;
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
    Json options = Json::array();
    for (const generala::Option& option : ranked.options) options.push_back(option_json(option));
    Json json = storage::object_of({{"player", player + 1},
                                    {"value", value},
                                    {"options", std::move(options)},
                                    {"aim", ranked.for_points ? "points" : "win"}});
    if (ranked.is_estimate()) json["estimate"] = true;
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
    for (const auto& [balance, start, result, course] : analysis.shares) {
        Json player{{"luck", balance.luck}, {"loss", balance.loss}};
        // With two players, the first one's figures give the other's.
        if (analysis.shares.size() > 2) player.update({{"start", start}, {"result", result}, {"course", course}});
        json["players"].push_back(player);
    }
    if (analysis.is_estimate()) json["estimate"] = true;
    json["start"] = analysis.shares[0].start;
    json["result"] = analysis.shares[0].result;
    json["course"] = analysis.shares[0].course;
    return json;
}

}  // namespace sobremesa::views
