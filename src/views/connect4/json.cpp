// The JSON and CSV of the Conecta 4 commands.
#include "views/connect4/json.hpp"

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "views/connect4/reasons.hpp"

namespace sobremesa::views {

using storage::Json;

Json standing_json(const storage::Standing& standing) {
    const storage::Tally& tally = standing.tally;
    const bool has_played = tally.games() > 0;
    return {{"nick", standing.nick.text()},
            {"games", tally.games()},
            {"won", tally.won},
            {"lost", tally.lost},
            {"drawn", tally.drawn},
            {"average_moves", has_played ? Json(tally.average_moves()) : Json()},
            {"score", has_played ? Json(tally.score()) : Json()}};
}

std::string standings_csv(std::span<const storage::Standing> standings) {
    std::string text = "nick,games,won,lost,drawn,average_moves,score\n";
    for (const auto& [nick, tally] : standings) {
        text += fmt::format("{},{},{},{},{},{:.6g},{:.6g}\n", spreadsheet_text(printable(nick.text())), tally.games(),
                            tally.won, tally.lost, tally.drawn, tally.average_moves(), tally.score());
    }
    return text;
}

Json analysis_json(const connect4::Analysis& analysis, int first_column) {
    Json columns = Json::array();
    for (const connect4::ColumnValue& value : analysis.columns) {
        Json column{{"column", value.column + first_column}, {"proved", value.score.is_exact()}};
        if (value.score.is_exact()) {
            column["score"] = value.score.lower;
        } else {
            column["estimate"] = value.estimate;
        }
        columns.push_back(column);
    }
    return {{"best", analysis.best + first_column},
            {"columns", columns},
            {"line", connect4::to_string(analysis.line, first_column)}};
}

Json review_json(const sessions::Connect4Review& review, const Catalogue& catalogue, int first_column) {
    Json json{{"moves", Json::array()}, {"moments", Json::array()}, {"size", to_string(review.game.size)}};
    for (const connect4::Verdict& verdict : review.verdicts.moves) {
        json["moves"].push_back({{"player", verdict.player + 1},
                                 {"column", verdict.column + first_column},
                                 {"best", verdict.best + first_column},
                                 {"grade", name_of(verdict.grade)},
                                 {"proved", verdict.proved},
                                 {"reason", catalogue.text(reason_phrase(verdict, first_column))},
                                 {"value", verdict.value}});
    }
    for (const int index : review.verdicts.moments) json["moments"].push_back(index + 1);
    return json;
}

}  // namespace sobremesa::views
