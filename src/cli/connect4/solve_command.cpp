// `conecta4 solve`: proves each position's score, as far as the limits allow, and writes it as text or as JSON.
#include <chrono>
#include <limits>

#include <fmt/format.h>

#include "cli/connect4/checkpoint.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/connect4/input_games.hpp"
#include "cli/scripted.hpp"
#include "connect4/rules/notation.hpp"
#include "proof/guide.hpp"
#include "views/connect4/json.hpp"
#include "views/phrases.hpp"

namespace sobremesa::cli {
namespace {

using connect4::Bounds;
using connect4::Limits;

/// All that was found out about one position.
struct Solved {
    connect4::Solution solution;                 ///< Its nodes include those of the columns.
    std::vector<std::optional<Bounds>> columns;  ///< Empty unless they were asked for.
    std::int64_t microseconds = 0;
};

/// One run of the command.
class SolveRun {
public:
    /// Opens the checkpoint, if there is one.
    SolveRun(const console::Screen& screen, const Connect4Options& options)
        : screen_(screen), options_(options), board_(options.board.checked()) {
        connect4::SolverOptions solver{static_cast<std::size_t>(options.memory) << 20, options.threads,
                                       !options.no_book};
        if (options.outcome) solver.guide = &proof::cost_guide();
        if (options.checkpoint) {
            solver.known_proofs = checkpoint_.emplace(*options.checkpoint, board_.size).earlier();
            solver.on_dear_proof = [this](const connect4::DearProof& proof) { checkpoint_->add(proof); };
        }
        solver_ = connect4::Solver(solver);
    }

    /// The line of output for a game.
    std::string answer(const InputGame& game) {
        const Solved solved = solve(game.position);
        const Bounds score = solved.solution.score;
        if (options_.json) return storage::to_line(json_of(game.moves, solved));
        if (text_of(score) == "?") {
            screen_.notify({"solve.bounds", {{"moves", game.moves}, {"lower", score.lower}, {"upper", score.upper}}});
        }
        std::string text = fmt::format("{} {}", game.moves, text_of(score));
        for (const std::optional<Bounds>& column : solved.columns) text += ' ' + (column ? text_of(*column) : "x");
        if (!options_.stats) return text;
        text += fmt::format(" {} {}", solved.solution.nodes, solved.microseconds);
        // "2 0 0 0" would come back in as a game of four moves, and "2 0 0 00" does not.
        if (split_game_line(text, board_.size).kind == connect4::GameLine::Kind::whole_or_score)
            text.insert(text.rfind(' ') + 1, "0");
        return text;
    }

private:
    /// Proves what the options ask for. The position and its columns share the limits.
    Solved solve(const connect4::Position& position) {
        const Limits::Clock::time_point start = Limits::Clock::now();
        Limits limits{.nodes = options_.nodes};
        if (options_.time) limits.deadline = start + std::chrono::milliseconds(*options_.time);
        Solved solved{prove(position, limits)};
        limits.spend(solved.solution.nodes);
        if (options_.columns) {
            const connect4::ColumnScores scores = prove_columns(position, limits);
            solved.columns = scores.columns;
            solved.solution.nodes += scores.nodes;
        }
        solved.microseconds = (Limits::Clock::now() - start) / std::chrono::microseconds(1);
        if (checkpoint_ && solved.solution.nodes >= connect4::DearProof::least_nodes) checkpoint_->save();
        console::show_status("");
        return solved;
    }

    /// The position's score or outcome. Its bounds go to the checkpoint as they close in.
    connect4::Solution prove(const connect4::Position& position, const Limits& limits) {
        const auto keep = [&](Bounds score) {
            if (checkpoint_)
                checkpoint_->add(
                    {position.mover(), position.rival(), score, std::numeric_limits<std::uint64_t>::max()});
        };
        const auto progress = [&](const connect4::SolveProgress& now) {
            keep(now.score);
            show(now);
        };
        const connect4::Solution solution = options_.outcome ? solver_.solve_outcome(position, limits, {}, progress)
                                                             : solver_.solve(position, limits, {}, progress);
        if (solution.nodes >= connect4::DearProof::least_nodes) keep(solution.score);
        return solution;
    }

    /// Each column's score or outcome.
    connect4::ColumnScores prove_columns(const connect4::Position& position, Limits limits) {
        if (!options_.outcome) return solver_.solve_columns(position, limits, {}, [&](const auto& now) { show(now); });
        connect4::ColumnScores scores{std::vector<std::optional<Bounds>>(board_.size.columns)};
        auto left = static_cast<int>(position.open_columns().size());
        for (const int column : position.open_columns()) {
            const connect4::Solution reply = prove(position.after(column), limits.share(100 / left--));
            limits.spend(reply.nodes);
            scores.columns[column] = -reply.score;
            scores.nodes += reply.nodes;
        }
        return scores;
    }

    /// Shows the bounds and the speed: on a terminal, or else in a line for each new bound of a run with a checkpoint.
    void show(const connect4::SolveProgress& progress) {
        const double seconds = std::chrono::duration<double>(progress.elapsed).count();
        const double millions = static_cast<double>(progress.nodes) / 1e6;
        const Message status{"progress.solve",
                             {{"lower", progress.score.lower},
                              {"upper", progress.score.upper},
                              {"nodes", views::decimal(millions, 0)},
                              {"speed", views::decimal(millions / seconds, 0)},
                              {"seconds", views::decimal(seconds, 0)}}};
        if (checkpoint_) checkpoint_->save_if_due();
        if (checkpoint_ && !options_.columns && progress.score != shown_) screen_.notify(status);
        shown_ = progress.score;
        console::show_status(screen_.text(status));
    }

    /// The score or the outcome, or "?" if it was not proved.
    [[nodiscard]] std::string text_of(Bounds score) const {
        if (options_.outcome) return std::string(views::outcome_name(score).value_or("?"));
        return score.is_exact() ? std::to_string(score.lower) : "?";
    }

    /// The answer in JSON.
    [[nodiscard]] storage::Json json_of(std::string_view moves, const Solved& solved) const {
        const auto with_outcome = [&](storage::Json json, Bounds score) {
            const auto name = views::outcome_name(score);
            if (options_.outcome) json["outcome"] = name ? storage::Json(*name) : storage::Json();
            return json;
        };
        storage::Json json = with_outcome(views::solution_json(moves, solved.solution), solved.solution.score);
        for (const std::optional<Bounds>& column : solved.columns) {
            json["columns"].push_back(column ? with_outcome(views::bounds_json(*column), *column) : storage::Json());
        }
        if (options_.stats) json["microseconds"] = solved.microseconds;
        return json;
    }

    const console::Screen& screen_;
    const Connect4Options& options_;
    BoardArguments board_;
    std::optional<Checkpoint> checkpoint_;
    connect4::Solver solver_;
    Bounds shown_;
};

}  // namespace

int connect4_solve(const Invocation& call, const Connect4Options& options) {
    SolveRun run(call.screen(), options);
    call.screen().notify({"solve.board", {{"size", to_string(options.board.size)}}});
    InputGames games(options.board);
    const auto solve = [&](std::string_view line) {
        return line.empty() ? std::nullopt : std::optional(run.answer(games.game_in(line)));
    };
    return answer_each_line(call.screen(), solve, [&](std::string_view line, const Failure& failure) {
        return games.refusal_of(line, call.screen().text(failure.message()), options.json);
    });
}

}  // namespace sobremesa::cli
