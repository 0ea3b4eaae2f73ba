// Ruling out a win in two moves. Most of a search for a quick win ends in positions where there is none to be had.
//
// Such a win needs a fork: a move after which no reply is safe. A row or diagonal that has two discs and two playable
// cells is a *lever*, since a disc on either cell threatens the other.
//
//                    . ! . .      . . . !      The forks, with the move at * and the threats at !: two levers; a lever
//     ! * x x !      x * x !      x * x !      and a threat on top of the move; one threat above another. A fourth kind
//                                              leaves the other player only cells that lie under threats.
#if defined(SOBREMESA_SOLVER_FORK) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_FORK
#undef SOBREMESA_SOLVER_FORK
#else
#define SOBREMESA_SOLVER_FORK
#endif

#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// The lanes where a player who is to move, with these `discs` and `threats` and no win at once, surely has no fork.
template <class Bits>
HWY_INLINE Flags has_no_fork(const Grid<Bits>& grid, Sets<Bits> discs, Sets<Bits> threats, Sets<Bits> taken) {
    using Set = Sets<Bits>;
    const Set playable = grid.playable(taken);
    const Set next = (playable << 1) & grid.board;
    Set levers = Set::of(0);
    Set crossings = Set::of(0);  // Cells of two levers.
    Set raised = Set::of(0);     // Cells of lines that would be levers, but that they wait for a disc under them.
#pragma GCC unroll 3
    for (const int step : {grid.across, grid.rising, grid.falling}) {
        const Set halves = lines_with_two(discs, step);
        const Set starts = halves & lines_within(discs | playable, step);
        const Set pairs = starts | (starts << step);
        const Set shared_pairs = starts & (starts << step);
        const Set cells = pairs | (pairs << (2 * step));
        crossings = crossings | (levers & cells) | shared_pairs | (shared_pairs << (2 * step)) |
                    (pairs & (pairs << (2 * step)));
        levers = levers | cells;
        raised = raised | cells_of_lines(halves.without(starts) & lines_within(discs | playable | next, step), step);
    }
    const Set threatens_on_top = (threats >> 1) | ((discs << 1) & (discs << 2) & (next >> 1));
    const Set forks = playable & (crossings | (levers & threatens_on_top) | (threatens_on_top & (threats >> 2)));
    levers = levers & playable;
    const Flags may_stack = hn::Not(hn::Or((levers & raised).is_empty(), ((levers << 1) & raised).is_empty()));
    const Flags may_run_out = drop_first(playable.without((threats | raised) >> 1)).is_empty();
    return hn::AndNot(hn::Or(may_stack, may_run_out), forks.is_empty());
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
