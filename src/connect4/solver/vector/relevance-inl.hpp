// What still matters in a position. Forgetting the rest makes more positions equal, and fewer moves different.
#if defined(SOBREMESA_SOLVER_RELEVANCE) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_RELEVANCE
#undef SOBREMESA_SOLVER_RELEVANCE
#else
#define SOBREMESA_SOLVER_RELEVANCE
#endif

#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// The cells that can still decide the game.
template <class Bits>
struct Relevance {
    Sets<Bits> reachable;    ///< Empty cells that play can get to.
    Sets<Bits> mover_lines;  ///< The cells of the lines that the mover can still complete.
    Sets<Bits> rival_lines;
};

/// Finds what matters. A column ends early at a threat that both players share, or at one player's two in a row.
template <class Bits>
HWY_INLINE Relevance<Bits> relevance_of(const Grid<Bits>& grid, const Boards<Bits>& boards) {
    const Sets<Bits> movers = boards.mover_threats;
    const Sets<Bits> rivals = boards.rival_threats;
    const Sets<Bits> ends = (movers & rivals) | (movers & (movers << 1)) | (rivals & (rivals << 1));
    const Sets<Bits> reachable = boards.empty.without(grid.above(ends));
    return {reachable, grid.in_lines(boards.mover | reachable), grid.in_lines(boards.rival | reachable)};
}

/// The cells of the lines along `step` that have only `cells`, and some `empty` one among them.
template <class Set>
HWY_INLINE Set in_unfinished_lines(Set cells, Set empty, int step) {
    return cells_of_lines(lines_within(cells, step) & lines_touching(empty, step), step);
}

/// A key like `key_of`, but a rival's disc counts as the mover's if that changes no line that can still be completed.
template <class Bits>
HWY_INLINE Sets<Bits> blurred_key(const Grid<Bits>& grid, const Boards<Bits>& boards, const Relevance<Bits>& relevant) {
    const Sets<Bits> empty = relevant.reachable;
    const Sets<Bits> idle = boards.rival.without(relevant.rival_lines);
    const Sets<Bits> cells = boards.mover | idle | empty;
    const Sets<Bits> blocking = in_unfinished_lines(cells, empty, 1) | in_unfinished_lines(cells, empty, grid.across) |
                                in_unfinished_lines(cells, empty, grid.rising) |
                                in_unfinished_lines(cells, empty, grid.falling);
    return boards.mover | idle.without(blocking) | ((boards.mover | boards.rival) + grid.bottom);
}

/// The `moves` that differ. A move in a column that no line can use only passes the turn, so one of those is enough.
template <class Bits>
HWY_INLINE Sets<Bits> distinct_moves(const Grid<Bits>& grid, const Relevance<Bits>& relevant, Sets<Bits> moves) {
    const Sets<Bits> useful = (relevant.mover_lines | relevant.rival_lines) & relevant.reachable;
    return moves.without(drop_first(moves.without(grid.columns_with(useful))));
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
