// The JSON of the page's Conecta 4 screens.
#include "views/connect4/page.hpp"

#include "connect4/rules/notation.hpp"
#include "views/connect4/json.hpp"
#include "views/connect4/ladder.hpp"
#include "views/connect4/phrases.hpp"
#include "views/history_page.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {
namespace {

using storage::Json;
using storage::object_of;

/// A game's line in the history.
Json history_line(const sessions::Connect4Entry& game, const Catalogue& catalogue) {
    const storage::Connect4Record& record = game.record;
    std::string detail = to_string(record.game.size) + " · " +
                         (record.rival.empty() ? catalogue.text(short_rival_phrase(record)) : record.rival);
    if (!record.is_ranked()) detail += " · " + catalogue.text({"history.practice"});
    return {{"number", game.id},
            {"started", record.started},
            {"detail", detail},
            {"state", naming(record, catalogue).text(state_phrase(record))},
            {"ranked", record.is_ranked()},
            {"over", record.is_over()}};
}

}  // namespace

Json discs_page(const storage::Replay& game) {
    std::array<int, connect4::max_side> heights{};
    Json discs = Json::array();
    for (int index = 0; const int column : game.moves) {
        discs.push_back(object_of(
            {{"column", column}, {"row", heights.at(column)++}, {"side", game.is_own_move(index++) ? 0 : 1}}));
    }
    return discs;
}

Json board_page(const storage::Replay& game, const Catalogue& catalogue) {
    const connect4::Position end = game.position();
    const auto winning_line = end.winning_line();
    Json discs = discs_page(game);
    for (Json& disc : discs)
        disc["winning"] = (winning_line & end.shape().cell(disc.at("column"), disc.at("row"))) != 0;
    return object_of({{"columns", game.size.columns},
                      {"rows", game.size.rows},
                      {"discs", std::move(discs)},
                      {"open", end.is_over() ? std::vector<int>() : end.open_columns()},
                      {"side", game.is_own_move(end.discs()) ? 0 : 1},
                      {"ending", end.is_over() ? Json(catalogue.text(ending_sentence(game))) : Json()}});
}

Json game_page(const sessions::Connect4Session& session, const Catalogue& catalogue) {
    const storage::Connect4Record& record = session.record();
    return object_of({{"board", board_page(record.game, naming(record, catalogue))},
                      {"nick", record.nick},
                      {"level", record.level},
                      {"rival", rival_page(record, catalogue)},
                      {"rating_news", rating_news_page(session, catalogue)},
                      {"rival_begins", record.game.rival_began},
                      {"ranked", record.is_ranked()},
                      {"tutor", record.tutor},
                      {"can_undo", session.can_undo()},
                      {"player", session.is_own_turn() ? 0 : 1},
                      {"ending", ending_page(record, catalogue)}});
}

Json ending_page(const storage::Connect4Record& record, const Catalogue& catalogue) {
    return record.is_over() ? Json(naming(record, catalogue).text(result_sentence(record))) : Json();
}

Json player_page(const sessions::Connect4Player& player, const Catalogue& catalogue) {
    Json practice = Json::array();
    for (const auto& [level, tally] : player.practice_results()) {
        practice.push_back({{"title", catalogue.text({"stats.practice", {{"rival", rival_phrase(level)}}})},
                            {"standing", standing_json({player.nick(), tally})}});
    }
    Json page{{"nick", player.nick().text()},
              {"columns", nullptr},
              {"rows", nullptr},
              {"level", player.level()},
              {"standing", standing_json(player.standing())},
              {"practice", practice}};
    try {
        const connect4::Size size = player.board_size();
        page.update(Json{{"columns", size.columns}, {"rows", size.rows}});
    } catch (const Failure& failure) {
        page["size_error"] = catalogue.text(failure.message());
    }
    return page;
}

Json history_page(const sessions::Connect4Player& player, std::optional<int> before, const Catalogue& catalogue) {
    const std::vector<sessions::Connect4Entry> games = player.history(sessions::page_of(games_per_page, before));
    const auto line_of = [&](const sessions::Connect4Entry& game) { return history_line(game, catalogue); };
    return history_part(games, line_of, trend_sentences(player.progress(games)), catalogue);
}

Json analysis_page(const connect4::Position& position, const connect4::Analysis& analysis, const Catalogue& catalogue) {
    Json columns = Json::array();
    for (const connect4::ColumnValue& value : analysis.columns) {
        columns.push_back({{"column", value.column},
                           {"proved", value.result().has_value()},
                           {"value", value.estimate},
                           {"verdict", catalogue.text(verdict_phrase(position, value))}});
    }
    return {{"best", analysis.best}, {"columns", columns}, {"line", spaced(analysis.line)}};
}

Json diagram_page(const std::optional<Diagram>& diagram, const Catalogue& catalogue) {
    if (!diagram) return nullptr;
    Json discs = board_page(diagram->played(), catalogue).at("discs");
    discs.erase(discs.begin(), discs.begin() + std::ssize(diagram->game.moves));
    Json cells = Json::array();
    for (const auto [column, row] : diagram->cells) cells.push_back({{"column", column}, {"row", row}});
    return {{"from", diagram->game.moves.size()}, {"discs", discs}, {"cells", cells}};
}

Json remark_page(const Remark& remark, const Catalogue& catalogue) {
    return {{"text", catalogue.text(remark.text)}, {"diagram", diagram_page(remark.diagram, catalogue)}};
}

Json hint_page(const sessions::Connect4Advice& advice, const Catalogue& catalogue) {
    Json page = remark_page(hint_remark(advice), catalogue);
    page["column"] = advice.verdict.column;
    page["columns"] = analysis_page(advice.game.position(), advice.analysis, catalogue).at("columns");
    return page;
}

Json warning_page(const std::optional<sessions::Connect4Advice>& warning, const Catalogue& catalogue) {
    if (!warning) return {{"text", nullptr}};
    Json page = remark_page(warning_remark(*warning), catalogue);
    page["column"] = warning->verdict.column;
    return page;
}

Json review_page(const sessions::Connect4Review& review, const Catalogue& catalogue) {
    Json page{{"moves", Json::array()},
              {"moments", review.in_telling_order(review.verdicts.moments)},
              {"lesson", nullptr},
              {"decisive", nullptr},
              {"theme", nullptr}};
    for (int index = 0; const connect4::Verdict& verdict : review.verdicts.moves) {
        Json diagrams = Json::array();
        for (const auto& idea : {verdict.idea, verdict.second_idea}) {
            if (idea) diagrams.push_back(diagram_page(diagram_of(review.game.first(index), idea), catalogue));
        }
        page["moves"].push_back({{"grade", name_of(verdict.grade)},
                                 {"best", verdict.best},
                                 {"value", review.prospects_of_x(verdict)},
                                 {"text", catalogue.text(move_sentence(review, index++, 0))},
                                 {"diagrams", diagrams}});
    }
    page["summary"] = in_words(summary_sentences(review, 0), catalogue);
    if (review.verdicts.lesson) page["lesson"] = *review.verdicts.lesson;
    if (const auto decisive = review.verdicts.decisive()) page["decisive"] = *decisive;
    if (const auto theme = review.verdicts.weakness(review.advisee())) page["theme"] = name_of(*theme);
    return page;
}

Json first_look_page(const sessions::Connect4Review& review, const Catalogue& catalogue) {
    Json page{{"summary", Json::array({catalogue.text(outcome_sentence(review))})}, {"values", Json::array()}};
    if (const auto sentence = first_look_sentence(review)) page["summary"].push_back(catalogue.text(*sentence));
    for (const connect4::Verdict& verdict : review.verdicts.moves)
        page["values"].push_back(review.prospects_of_x(verdict));
    return page;
}

}  // namespace sobremesa::views
