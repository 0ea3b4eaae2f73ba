// The Conecta 4 commands that search positions: `move`, `solve` and `analyze`.
#include <chrono>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/scripted.hpp"
#include "connect4/engine/engine.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/solver/solver.hpp"
#include "console/connect4/drawing.hpp"
#include "views/connect4/json.hpp"
#include "views/phrases.hpp"

namespace sobremesa::cli {
namespace {

using connect4::Bounds;
using connect4::Position;
using Clock = std::chrono::steady_clock;

/// --time, if it was given.
std::optional<std::chrono::milliseconds> time_limit(const Connect4Options& options) {
    if (!options.time) return std::nullopt;
    return std::chrono::milliseconds(*options.time);
}

/// The engine that the options describe.
connect4::Engine engine_for(const Connect4Options& options) {
    return connect4::Engine({.threads = options.threads, .use_book = !options.no_book});
}

/// The moves at the start of a line of input.
std::string_view moves_in(std::string_view line) { return line.substr(0, line.find_first_of(" \t")); }

/// The answer to a line that holds no playable position.
std::string error_line(std::string_view line, const Failure& /*cause*/) { return printable(moves_in(line)) + " error"; }

/// A score, or "?" if it was not proved.
std::string score_text(Bounds score) { return score.is_exact() ? std::to_string(score.lower) : "?"; }

/// Shows a long solve's bounds and speed on a terminal.
void show_solving(const console::Screen& screen, const connect4::SolveProgress& progress) {
    const double seconds = std::chrono::duration<double>(progress.elapsed).count();
    const double millions = static_cast<double>(progress.nodes) / 1e6;
    console::show_status(screen.text({"progress.solve",
                                      {{"lower", progress.score.lower},
                                       {"upper", progress.score.upper},
                                       {"nodes", views::decimal(millions, 0)},
                                       {"speed", views::decimal(millions / seconds, 0)},
                                       {"seconds", views::decimal(seconds, 0)}}}));
}

/// What `solve` prints after a position's moves.
std::string solution_text(const Invocation& call, const Connect4Options& options, connect4::Solver& solver,
                          const Position& position, std::optional<std::chrono::milliseconds> time) {
    const Clock::time_point start = Clock::now();
    connect4::SolveLimits limits;
    if (time) limits.deadline = start + *time;
    const auto progress = [&](const connect4::SolveProgress& now) { show_solving(call.screen(), now); };

    const connect4::Solution solution = solver.solve(position, limits, {}, progress);
    std::string text = score_text(solution.score);
    std::uint64_t nodes = solution.nodes;
    if (options.columns) {
        const connect4::ColumnScores scores = solver.solve_columns(position, limits, {}, progress);
        for (const std::optional<Bounds>& score : scores.columns) text += ' ' + (score ? score_text(*score) : "x");
        nodes += scores.nodes;
    }
    if (options.stats) text += fmt::format(" {} {}", nodes, (Clock::now() - start) / std::chrono::microseconds(1));
    console::show_status("");
    return text;
}

}  // namespace

int connect4_move(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    const int level = options.level.value_or(storage::default_level);
    const std::chrono::milliseconds time = time_limit(options).value_or(connect4::default_thinking_time);
    connect4::Engine engine = engine_for(options);
    Random random(call.seed());
    const auto choose = [&](std::string_view line) {
        const Position position(board.size, board.unfinished_game(moves_in(line)));
        return std::to_string(engine.choose(position, level, time, random) + board.first_column());
    };
    return answer_each_line(call.screen(), choose, error_line);
}

int connect4_solve(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    connect4::Solver solver({static_cast<std::size_t>(options.memory) << 20, options.threads, !options.no_book});
    const auto time = time_limit(options);
    call.screen().notify({"solve.board", {{"size", to_string(board.size)}}});
    const auto solve = [&](std::string_view line) -> std::optional<std::string> {
        if (line.empty()) return std::nullopt;
        const Position position(board.size, board.unfinished_game(moves_in(line)));
        return fmt::format("{} {}", moves_in(line), solution_text(call, options, solver, position, time));
    };
    return answer_each_line(call.screen(), solve, error_line);
}

int connect4_analyze(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    const connect4::AnalysisLimits limits{.time = time_limit(options).value_or(connect4::default_thinking_time)};
    const storage::Replay game{board.size, false, board.unfinished_game(required(options.moves, "MOVES"))};
    const connect4::Analysis analysis = engine_for(options).analyze(game.position(), limits);
    if (options.json) {
        print_json(views::analysis_json(analysis, board.first_column()));
    } else {
        print_analysis(call.screen(), game, analysis, board.first_column());
    }
    return exit_done;
}

}  // namespace sobremesa::cli
