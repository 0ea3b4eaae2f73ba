// Forced moves. A player with one safe move has no choice, so the search plays it without making a node.
#if defined(SOBREMESA_SOLVER_FORCED) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_FORCED
#undef SOBREMESA_SOLVER_FORCED
#else
#define SOBREMESA_SOLVER_FORCED
#endif

#include "connect4/solver/vector/patterns-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

/// `Shape::safe_moves` in every lane at once, where there can be no branch.
template <class Bits>
HWY_INLINE Sets<Bits> safe_moves_of(const Boards<Bits>& boards) {
    const Sets<Bits> blocks = boards.rival_threats & boards.playable;
    const Sets<Bits> moves = boards.playable.where(blocks.is_empty(), blocks).without(boards.rival_threats >> 1);
    return moves.where(drop_first(blocks).is_empty(), Sets<Bits>::of(0));
}

/// The boards with the `mover` to play, from the discs and the cells that complete the mover's lines.
template <class Bits>
HWY_INLINE Boards<Bits> boards_of(const Grid<Bits>& grid, Sets<Bits> mover, Sets<Bits> rival, Sets<Bits> completing) {
    const Sets<Bits> empty = grid.board.without(mover | rival);
    return {mover, rival, completing & empty, grid.completing(rival) & empty, empty, grid.playable(mover | rival)};
}

/// The boards after each lane's move from `node`, and after every forced move that follows it. In the end, each lane's
/// player has a choice of safe moves, or none at all.
template <class Bits>
HWY_INLINE Boards<Bits> play_out(const Grid<Bits>& grid, const Node<Bits>& node, Sets<Bits> moves) {
    using Set = Sets<Bits>;
    Set mover = Set::of(node.rival);
    Set rival = Set::of(node.mover) | moves;
    Set mover_threats = Set::of(node.rival_threats);
    while (true) {
        const Boards<Bits> boards = boards_of(grid, mover, rival, mover_threats);
        const Set safe = safe_moves_of(boards);
        const Flags forced = hn::AndNot(safe.is_empty(), drop_first(safe).is_empty());
        if (hn::AllFalse(words, forced)) return boards;
        mover = boards.rival.where(forced, boards.mover);
        rival = (boards.mover | safe).where(forced, boards.rival);
        mover_threats = boards.rival_threats.where(forced, boards.mover_threats);
    }
}

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
