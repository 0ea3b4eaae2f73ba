// The Conecta 4 commands that ask the computer's opinion: `move` and `analyze`.
#include <chrono>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/connect4/input_games.hpp"
#include "cli/scripted.hpp"
#include "connect4/engine/scale.hpp"
#include "connect4/engine/training.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"
#include "console/connect4/drawing.hpp"
#include "views/connect4/json.hpp"

namespace sobremesa::cli {
namespace {

/// The limits of an analysis that the options set.
connect4::AnalysisLimits analysis_limits(const Connect4Options& options) {
    connect4::AnalysisLimits limits{.work = options.nodes};
    if (options.time) limits.time = std::chrono::milliseconds(*options.time);
    return limits;
}

/// An analysis in one line: the best column, and for each its score, "~" and its estimate, or "x" if it is full.
std::string analysis_line(const connect4::Analysis& analysis, const BoardArguments& board) {
    std::vector<std::string> columns(board.size.columns, "x");
    for (const auto& [column, score, estimate] : analysis.columns)
        columns[column] = score.is_exact() ? std::to_string(score.lower) : fmt::format("~{:.3f}", estimate);
    return fmt::format("{} {}", analysis.best + board.first_column(), fmt::join(columns, " "));
}

/// `analyze` with no MOVES: a line for each line of standard input, each on one thread.
int analyze_each_line(const Invocation& call, const Connect4Options& options, const BoardArguments& board) {
    call.screen().notify({"solve.board", {{"size", to_string(board.size)}}});
    const auto analyze = [&](std::string_view line) -> std::optional<std::string> {
        if (line.empty()) return std::nullopt;
        const InputGame game = InputGames(board).game_in(line);
        const connect4::Analysis analysis =
            fresh_analysis(game.position, analysis_limits(options), {.use_book = !options.no_book});
        if (!options.json) return game.moves + ' ' + analysis_line(analysis, board);
        storage::Json json{{"moves", game.moves}};
        json.update(views::analysis_json(analysis, board.first_column()));
        return storage::to_line(json);
    };
    const auto refuse = [&](std::string_view line, const Failure& failure) {
        return InputGames(board).refusal_of(line, call.screen().text(failure.message()), options.json);
    };
    return answer_each_line(call.screen(), analyze, refuse, options.threads);
}

/// The options, with the size and the time that a match gives its programs in place of any that are missing.
Connect4Options as_in_a_match(Connect4Options options) {
    const auto size = connect4::parse_size(environment_variable("SOBREMESA_SIZE").value_or(""));
    if (size && !options.board.has_size) options.board.size = *size;
    if (!options.time) options.time = parse_natural(environment_variable("SOBREMESA_TIME").value_or(""));
    return options;
}

}  // namespace

int connect4_move(const Invocation& call, const Connect4Options& given) {
    const Connect4Options options = as_in_a_match(given);
    const BoardArguments board = options.board.checked();
    const int level = options.level.value_or(default_level);
    const auto time = analysis_limits(options).time.value_or(connect4::default_thinking_time);
    connect4::Engine engine({.threads = options.threads, .use_book = !options.no_book});
    Random random(call.seed());
    InputGames games(board);
    const auto choose = [&](std::string_view line) {
        const connect4::Position position = games.game_in(line).position;
        const int column = options.rating ? rated_move(position, *options.rating, random)
                                          : engine.choose(position, level, time, random);
        return std::to_string(column + board.first_column());
    };
    return answer_each_line(call.screen(), choose, [&](std::string_view line, const Failure& /*cause*/) {
        return games.refusal_of(line, "", false);
    });
}

int connect4_analyze(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    if (!options.moves) return analyze_each_line(call, options, board);
    const std::string& moves = *options.moves;
    const storage::Replay game{board.size, false, typed_unfinished_game(board.size, moves, board.first_column())};
    const connect4::Analysis analysis = fresh_analysis(game.position(), analysis_limits(options),
                                                       {.threads = options.threads, .use_book = !options.no_book});
    if (options.json) {
        print_json(views::analysis_json(analysis, board.first_column()));
    } else {
        print_analysis(call.screen(), game, analysis, board.first_column());
    }
    return exit_done;
}

}  // namespace sobremesa::cli
