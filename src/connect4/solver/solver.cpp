// The solver's questions, each put as a series of yes-or-no probes: "is the score at least this goal?"
#include "connect4/solver/solver.hpp"

#include <utility>

#include "connect4/solver/budget.hpp"
#include "connect4/solver/prover.hpp"
#include "connect4/solver/root_search.hpp"

namespace sobremesa::connect4 {
namespace {

/// The nodes that each column gets in the first round of `solve_columns`. Each round doubles it.
constexpr std::uint64_t first_turn_nodes = 1024;

/// The exact score and a move that keeps it, as far as the budget goes. `known` is already proved.
Solution find_best_move(Prover& prover, const Position& position, Bounds known, Budget& budget) {
    RootSearch root(prover, position, known);
    if (root.narrow(Bounds{}, budget)) root.find_column(budget);
    return root.solution(budget);
}

}  // namespace

Solver::Solver(SolverOptions options) : options_(std::move(options)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

Solution Solver::solve(const Position& position, const Limits& limits, const std::stop_token& stop,
                       const SolveCallback& progress) {
    return solve_window(position, Bounds{}, limits, stop, progress);
}

Solution Solver::solve_window(const Position& position, Bounds window, const Limits& limits,
                              const std::stop_token& stop, const SolveCallback& progress) {
    Budget budget(limits, stop, progress);
    RootSearch root(prover_for(position.size()), position);
    root.narrow(window, budget);
    return root.solution(budget);
}

Solution Solver::solve_outcome(const Position& position, const Limits& limits, const std::stop_token& stop,
                               const SolveCallback& progress) {
    return solve_window(position, {-1, 1}, limits, stop, progress);
}

Solution Solver::best_move(const Position& position, const Limits& limits, const std::stop_token& stop,
                           const SolveCallback& progress) {
    Budget budget(limits, stop, progress);
    return find_best_move(prover_for(position.size()), position, Bounds{}, budget);
}

ColumnScores Solver::solve_columns(const Position& position, const Limits& limits, const std::stop_token& stop,
                                   const SolveCallback& progress) {
    Budget budget(limits, stop, progress);
    Prover& prover = prover_for(position.size());
    std::vector<std::optional<RootSearch>> replies(static_cast<std::size_t>(position.size().columns));
    if (!position.is_over()) {
        for (const int column : position.open_columns()) replies[column].emplace(prover, position.after(column));
    }

    // A turn that is cut short loses little, as the table keeps what it proved.
    bool solved = false;
    for (std::uint64_t turn = first_turn_nodes; !solved && !budget.is_spent(); turn *= 2) {
        solved = true;
        for (auto& reply : replies) {
            budget.start_turn(turn);
            if (reply && !reply->narrow(Bounds{}, budget)) solved = false;
        }
    }

    ColumnScores scores{.nodes = budget.nodes()};
    for (const auto& reply : replies) {
        scores.columns.push_back(reply ? std::optional(-reply->score()) : std::nullopt);
    }
    return scores;
}

BestLine Solver::best_line(const Position& position, const Limits& limits, const std::stop_token& stop,
                           const SolveCallback& progress) {
    Budget budget(limits, stop, progress);
    Prover& prover = prover_for(position.size());
    Solution step = find_best_move(prover, position, Bounds{}, budget);
    BestLine line{.score = step.score};
    for (Position reached = position; step.score.is_exact() && step.column;) {
        line.moves.push_back(*step.column);
        reached = reached.after(*step.column);
        step = find_best_move(prover, reached, -step.score, budget);
    }
    line.nodes = budget.nodes();
    return line;
}

void Solver::clear() { prover_.reset(); }

Prover& Solver::prover_for(Size size) {
    if (prover_ && prover_->size() != size) clear();
    if (!prover_) prover_ = make_prover(size, options_);
    return *prover_;
}

}  // namespace sobremesa::connect4
