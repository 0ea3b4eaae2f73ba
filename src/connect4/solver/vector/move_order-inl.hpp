// Counting the traits that order the moves. Their weights are in ../move_order.hpp.
#if defined(SOBREMESA_SOLVER_MOVE_ORDER) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_MOVE_ORDER
#undef SOBREMESA_SOLVER_MOVE_ORDER
#else
#define SOBREMESA_SOLVER_MOVE_ORDER
#endif

#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// The weighted traits of the mover's discs.
template <class Bits>
HWY_INLINE Numbers weigh(const Grid<Bits>& grid, const Boards<Bits>& boards, const DiscWeights& weights) {
    using Set = Sets<Bits>;
    const Set discs = boards.mover;
    const Set next = (boards.playable << 1) & boards.empty;
    const Set threats = boards.mover_threats.without(boards.rival_threats << 1);

    Numbers open_lines = all(0);
    Numbers half_lines = all(0);
    Set thirds = Set::of(0);
#pragma GCC unroll 3
    for (const int step : {grid.across, grid.rising, grid.falling}) {
        const Set open = lines_within(discs | boards.empty, step);
        const Set halves = open & lines_with_two(discs, step);
        open_lines += open.count();
        half_lines += halves.count();
        thirds = thirds | cells_of_lines(halves, step);
    }
    return times((threats & grid.follow_rows).count(), weights.follow_threat) +
           times(threats.without(grid.follow_rows).count(), weights.other_threat) +
           times((threats & next).count(), weights.next_threat) +
           times((threats & (next << 1)).count(), weights.near_threat) +
           times(grid.above(threats).count(), weights.over_threat) +
           times((thirds & boards.empty).count(), weights.third) +
           times((boards.mover_threats & (boards.mover_threats >> 1)).count(), weights.stacked_threat) +
           times(open_lines, weights.open_line) + times(half_lines, weights.half_line) +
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

/// How promising the `boards` are, which have these `choices`, for the player who led to them with `move` and who is to
/// move again in the lanes of `keeps_turn`.
template <class Bits>
HWY_INLINE Numbers priority_of(const Grid<Bits>& grid, const Weights& weights, Sets<Bits> move,
                               const Boards<Bits>& boards, Sets<Bits> choices, Flags keeps_turn) {
    return weigh(grid, exchanged(boards, keeps_turn), weights.own) +
           weigh(grid, exchanged(boards, hn::Not(keeps_turn)), weights.other) +
           hn::IfThenElseZero(keeps_turn, all(weights.keeps_turn)) + times(choices.count(), weights.choice) +
           times(boards.empty.count(), weights.empty_cell) +
           times((move & grid.follow_rows).count(), weights.follow_row) +
           times(grid.above(move).count(), weights.headroom);
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
