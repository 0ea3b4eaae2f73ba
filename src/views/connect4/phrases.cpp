// Choosing the catalogue's sentence for each thing that happens in Conecta 4.
#include "views/connect4/phrases.hpp"

#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "views/connect4/ladder.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {

Message size_phrase(connect4::Size size) {
    return {"size.phrase",
            {{"rows", Message{"size.rows", {{"count", size.rows}}}},
             {"columns", Message{"size.columns", {{"count", size.columns}}}},
             {"short", to_string(size)}}};
}

Message rival_phrase(int level) {
    if (level == storage::person) return {"rival.person"};
    if (level == storage::rated_rivals) return {"rival.ladder"};
    return {"rival.computer", {{"level", level}}};
}

Message short_rival_phrase(const storage::Connect4Record& record) {
    if (record.rating) return rival_name(*record.rating);
    return {record.level == storage::person ? "history.pair" : "history.level", {{"level", record.level}}};
}

Message state_phrase(const storage::Connect4Record& record) {
    constexpr std::array outcomes{"history.won", "history.lost", "history.drawn"};  // In the order of Outcome.
    const auto result = record.result();
    return {result ? outcomes.at(static_cast<std::size_t>(result->outcome)) : "history.unfinished"};
}

std::vector<Message> trend_sentences(const sessions::Connect4Progress& progress) {
    const auto& [level, score, mistakes] = progress;
    std::vector<Message> sentences;
    if (score) sentences.push_back(trend_sentence({"trend.score", {{"level", level}}}, *score, true));
    if (mistakes) sentences.push_back(trend_sentence({"trend.mistakes"}, *mistakes, false));
    return sentences;
}

Message opponent_of(const storage::Connect4Record& record) {
    if (record.rating) return rival_name(*record.rating);
    if (record.level != storage::person) return {"connect4.computer"};
    return record.rival.empty() ? Message{"seat.person", {{"number", 2}}} : as_is(record.rival);
}

Catalogue naming(const storage::Connect4Record& record, const Catalogue& catalogue) {
    return catalogue.with_sides(printable(record.nick), catalogue.text(opponent_of(record)));
}

std::string_view disc_letter(const storage::Replay& game, int index) { return game.is_own_move(index) ? "X" : "O"; }

Message ending_sentence(const storage::Replay& game) {
    const connect4::Position end = game.position();
    if (end.winner()) return {"connect4.disc_won", {{"disc", disc_letter(game, end.discs() - 1)}}};
    return {end.is_over() ? "connect4.drawn" : "replay.unfinished"};
}

Message result_sentence(const storage::Connect4Record& record) {
    const storage::Result result = record.result().value();
    const bool is_pair = record.level == storage::person;
    if (record.resigned && is_pair)
        return {"connect4.disc_resigned", {{"disc", disc_letter(record.game, record.losers_next_move())}}};
    if (record.resigned) return {"connect4.resigned"};
    if (is_pair || result.outcome == storage::Outcome::drawn) return ending_sentence(record.game);
    return {result.outcome == storage::Outcome::won ? "connect4.won" : "connect4.lost", {{"count", result.moves}}};
}

std::string spaced(std::span<const int> columns, int first_column) {
    std::string text;
    for (const int column : columns) text += (text.empty() ? "" : " ") + std::to_string(column + first_column);
    return text;
}

Message verdict_phrase(const connect4::Position& position, const connect4::ColumnValue& value) {
    const auto result = value.result();
    if (!result) return {"verdict.estimate", {{"estimate", fmt::format("{:+.2f}", value.estimate)}}};
    if (result == connect4::Result::draw) return {"verdict.draws"};
    const bool wins = result == connect4::Result::win;
    if (!value.score.is_exact()) return {wins ? "verdict.wins" : "verdict.loses"};
    return {wins ? "verdict.wins_in" : "verdict.loses_in", {{"moves", moves_to_win(position, value.score.lower)}}};
}

std::optional<Message> column_refusal(const connect4::Position& position, int column) {
    using enum connect4::IllegalMove::Cause;
    const auto cause = position.why_illegal(column);
    if (!cause) return std::nullopt;
    if (cause == game_over) return Message{"moves.finished"};
    return Message{cause == full_column ? "connect4.full_column" : "web.no_such_column",
                   {{"column", column}, {"open", spaced(position.open_columns())}}};
}

}  // namespace sobremesa::views
