// A proof without search: the rival answers every move on top of it. That shares out all the empty cells in advance,
// and if the mover's share holds no line, the mover cannot win. (Victor Allis's claimeven, aftereven and odd threat.)
//
//     o o o o      The rival, o, claims the top row and every second row below it.
//     x x x x      A column with an odd number of empty cells leaves its lowest one unpaired (?). When the mover
//     o ? o ?      takes one of those, the rival takes another. To be safe, they all count as the mover's.
//     x # x #      # is a disc already played.
//
// This needs an even number of empty cells. With an odd number, it needs a threat of the rival's on one of the other
// rows. The rival claims those rows in that column, where play can never get past the threat, so that an odd number of
// cells drops out of the game.
#if defined(SOBREMESA_SOLVER_FOLLOW_UP) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_FOLLOW_UP
#undef SOBREMESA_SOLVER_FOLLOW_UP
#else
#define SOBREMESA_SOLVER_FOLLOW_UP
#endif

#include "connect4/solver/score.hpp"
#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// The first cell of each of the mover's lines along `step` that does not lie over one of the rival's, which would be
/// complete sooner.
template <class Bits>
HWY_INLINE Sets<Bits> unanswered(const Grid<Bits>& grid, Sets<Bits> share, Sets<Bits> rival_lines, int step) {
    return lines_within(share, step).without(grid.above(rival_lines));
}

/// The most that the mover can score against the follow-up, or `infinite_score` where it does not work.
template <class Bits>
HWY_INLINE Numbers follow_up_ceiling(const Grid<Bits>& grid, const Boards<Bits>& boards, Numbers empties) {
    using Set = Sets<Bits>;
    const Flags is_odd = hn::TestBit(empties, all(1));
    const Set threats = boards.rival_threats;
    const Set odd_threats = threats.without(grid.follow_rows | grid.above(threats & grid.follow_rows));
    const Set odd_threat = odd_threats.without(drop_first(odd_threats)).where(is_odd, Set::of(0));
    const Flags applies = hn::Not(hn::And(is_odd, odd_threat.is_empty()));
    if (hn::AllFalse(words, applies)) return all(infinite_score);

    const Set claimed = (grid.follow_rows ^ grid.columns_with(odd_threat)) & boards.empty.without(boards.playable);
    const Set never_played = grid.above(threats & claimed);
    const Set rival_share = boards.rival | claimed.without(never_played);
    const Set mover_share = boards.mover | boards.empty.without(claimed | never_played);

    const Set across = lines_within(rival_share, grid.across);
    const Set rising = lines_within(rival_share, grid.rising);
    const Set falling = lines_within(rival_share, grid.falling);
    const Set mover_lines = lines_within(mover_share, 1) | unanswered(grid, mover_share, across, grid.across) |
                            unanswered(grid, mover_share, rising, grid.rising) |
                            unanswered(grid, mover_share, falling, grid.falling);
    const Flags works = hn::And(applies, mover_lines.is_empty());

    // A line wins by the last disc. Threats win sooner: the cells above them stay empty, and so do two more for each
    // threat but the one that the mover is driven to open.
    const Numbers by_line = hn::IfThenZeroElse((across | rising | falling).is_empty(), all(1));
    const Numbers by_threats = (threats & rival_share).count() + hn::ShiftRight<1>(never_played.count());
    return hn::IfThenElse(works, hn::Neg(hn::Max(by_line, by_threats)), all(infinite_score));
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
