// The order of the moves. It changes no score, only how soon a proof is found. The weights were fitted on nodes from
// random games, to put first the move whose proof takes the fewest nodes.
#if defined(SOBREMESA_SOLVER_PROMISE) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_PROMISE
#undef SOBREMESA_SOLVER_PROMISE
#else
#define SOBREMESA_SOLVER_PROMISE
#endif

#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// What each trait of one player's discs adds to a move's promise.
struct Weights {
    int threat;          ///< A threat that is not right above one of the other player's.
    int near_threat;     ///< One of those that is one or two cells above a playable cell.
    int stacked_threat;  ///< A threat right under another.
    int open_line;       ///< A row or diagonal that the other player has not blocked.
    int upright_pair;    ///< Two discs on top of a column, with room for two more.
    int playable_third;  ///< A playable cell that would be the third disc of a line.
    int next_third;      ///< The same, one cell higher.
};

inline constexpr Weights own_weights{18, 40, 30, -4, 26, 20, 16};
inline constexpr Weights other_weights{-15, -33, -40, -3, -6, -12, -12};
/// For a move whose forced replies give the turn back to its player.
inline constexpr int keeps_turn_weight = 140;
/// For each move that the next player can choose from.
inline constexpr int choice_weight = -12;

/// The first cell of each line along `step` that has two or more `discs`.
template <class Set>
HWY_INLINE Set lines_with_two(Set discs, int step) {
    const Set either = discs | (discs >> step);
    const Set both = discs & (discs >> step);
    return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

/// The weighted traits of the mover's discs.
template <class Bits>
HWY_INLINE Numbers weigh(const Grid<Bits>& grid, const Boards<Bits>& boards, const Weights& weights) {
    using Set = Sets<Bits>;
    const Set discs = boards.mover;
    const Set next = (boards.playable << 1) & boards.empty;
    const Set threats = boards.mover_threats.without(boards.rival_threats << 1);

    Numbers open_lines = all(0);
    Set thirds = Set::of(0);
#pragma GCC unroll 3
    for (const int step : {grid.across, grid.rising, grid.falling}) {
        const Set open = lines_within(discs | boards.empty, step);
        open_lines += open.count();
        thirds = thirds | cells_of_lines(open & lines_with_two(discs, step), step);
    }
    return times(threats.count(), weights.threat) +
           times((threats & (next | (next << 1))).count(), weights.near_threat) +
           times((boards.mover_threats & (boards.mover_threats >> 1)).count(), weights.stacked_threat) +
           times(open_lines, weights.open_line) +
           times((next & (discs << 2) & (discs << 3)).count(), weights.upright_pair) +
           times((thirds & boards.playable).count(), weights.playable_third) +
           times((thirds & next).count(), weights.next_third);
}

/// The boards with the players exchanged, but for the lanes to `keep`.
template <class Bits>
HWY_INLINE Boards<Bits> exchanged(const Boards<Bits>& boards, Flags keep) {
    return {boards.mover.where(keep, boards.rival),
            boards.rival.where(keep, boards.mover),
            boards.mover_threats.where(keep, boards.rival_threats),
            boards.rival_threats.where(keep, boards.mover_threats),
            boards.empty,
            boards.playable};
}

/// How promising each child is for its parent's player, who is to move again in the lanes of `keeps_turn`.
template <class Bits>
HWY_INLINE Numbers promise_of(const Grid<Bits>& grid, const Boards<Bits>& boards, Sets<Bits> moves, Flags keeps_turn) {
    return weigh(grid, exchanged(boards, keeps_turn), own_weights) +
           weigh(grid, exchanged(boards, hn::Not(keeps_turn)), other_weights) +
           hn::IfThenElseZero(keeps_turn, all(keeps_turn_weight)) + times(moves.count(), choice_weight);
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
