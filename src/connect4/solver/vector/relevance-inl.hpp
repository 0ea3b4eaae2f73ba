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
    Sets<Bits> mover_lines;  ///< The mover's threats, and the cells of the other lines that the mover can complete.
    Sets<Bits> rival_lines;
    Sets<Bits> idle;  ///< The empty cells of the columns where no line needs any. A move there only passes the turn.
};

/// Finds what matters. A column ends early at a threat that both players share, or at one player's two in a row. A line
/// through a player's own threat adds nothing to that threat.
template <class Bits>
HWY_INLINE Relevance<Bits> relevance_of(const Grid<Bits>& grid, const Boards<Bits>& boards) {
    using Set = Sets<Bits>;
    const Set movers = boards.mover_threats;
    const Set rivals = boards.rival_threats;
    const Set ends = (movers & rivals) | (movers & (movers << 1)) | (rivals & (rivals << 1));
    const Set reachable = boards.empty.without(grid.above(ends));
    const Set mover_lines = grid.in_lines(boards.mover | reachable.without(movers)) | (movers & reachable);
    const Set rival_lines = grid.in_lines(boards.rival | reachable.without(rivals)) | (rivals & reachable);
    const Set idle = boards.empty.without(grid.columns_with((mover_lines | rival_lines) & reachable));
    return {mover_lines, rival_lines, idle};
}

/// The `moves` that differ: of those that only pass the turn, one is enough.
template <class Bits>
HWY_INLINE Sets<Bits> distinct_moves(const Relevance<Bits>& relevant, Sets<Bits> moves) {
    return moves.without(drop_first(moves & relevant.idle));
}

/// Writes the `Outline` of the children from `first` on.
template <class Bits>
HWY_INLINE void store_outlines(const Grid<Bits>& grid, const Boards<Bits>& boards, const Relevance<Bits>& relevant,
                               int first, Children<Bits>& children) {
    const Sets<Bits> marks = (boards.mover | boards.rival | relevant.idle) + grid.bottom;
    (((boards.mover | boards.mover_threats) & relevant.mover_lines) | marks).store(children.mover_outline, first);
    (((boards.rival | boards.rival_threats) & relevant.rival_lines) | marks).store(children.rival_outline, first);
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
