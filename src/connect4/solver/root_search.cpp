// Closing in on one position's score.
#include "connect4/solver/root_search.hpp"

#include <algorithm>
#include <cassert>

namespace sobremesa::connect4 {
namespace {

/// The goal to probe next, for a score that is somewhere in `open`. A high goal asks for a quick win, which is cheap to
/// prove or rule out, so the goals come in from both ends in small steps. Near 0 all cost alike, and halving is best.
int next_goal(Bounds open) {
    constexpr int least_quick_win = 7;
    if (open.upper >= std::max(least_quick_win, -open.lower)) return std::max(open.lower + 1, open.upper - 1);
    if (-open.lower >= least_quick_win) return std::min(open.upper, open.lower + 2);
    return open.lower + (open.upper - open.lower + 1) / 2;
}

/// What a look at the next disc of each player proves.
Solution static_bounds(const Position& position) {
    const Size size = position.size();
    const int discs = position.discs();
    const auto exactly = [](int score) { return Bounds{score, score}; };
    const auto column_of = [&](Cells moves) { return position.shape().column_of(moves); };

    if (position.is_over()) return {exactly(position.winner() ? -score_of_win(size, discs) : 0)};
    if (const Cells wins = position.immediate_threats(position.mover()); wins != 0) {
        return {exactly(score_of_win(size, discs + 1)), column_of(wins)};
    }
    const int empties = size.cells() - discs;
    if (const Cells moves = position.safe_moves(); moves != 0) {
        return {{std::min(0, 1 - empties / 2), (empties - 1) / 2}, column_of(moves)};
    }
    const Cells blocks = position.immediate_threats(position.rival());
    return {exactly(-score_of_win(size, discs + 2)), column_of(blocks != 0 ? blocks : position.playable())};
}

}  // namespace

RootSearch::RootSearch(Prover& prover, const Position& position, Bounds known) : prover_(prover), position_(position) {
    const Solution at_once = static_bounds(position);
    score_ = at_once.score & known & prover.known_bounds(position);
    if (score_.lower == at_once.score.lower) column_ = at_once.column;
}

bool RootSearch::narrow(Bounds window, Budget& budget) {
    for (Bounds open = score_ & window; open.lower < open.upper; open = score_ & window) {
        if (!probe(next_goal(open), budget)) return false;
    }
    return true;
}

void RootSearch::find_column(Budget& budget) {
    if (!column_ && !position_.is_over()) probe(score_.lower, budget);
}

bool RootSearch::probe(int goal, Budget& budget) {
    budget.show(score_);
    const std::optional<Proof> proof = prover_.probe(position_, goal, budget);
    if (!proof) return false;
    score_ = score_ & proof->score;
    assert(score_.lower <= score_.upper && score_.decides(goal));  // Proofs never contradict each other.
    if (proof->column) column_ = proof->column;
    return true;
}

}  // namespace sobremesa::connect4
