// Expands nodes with vector instructions. Highway compiles this file, and the headers in vector/, once for each
// instruction set, and picks one when the program runs.
#include "connect4/solver/expansion.hpp"

#include <algorithm>
#include <bit>

// AVX-512 with its population count, AVX2, NEON and plain integers. Others would add compile time and little speed.
#define HWY_WANT_AVX3_DL
#define HWY_BROKEN_EMU128 1  // NOLINT(*-macro-usage): emulated vectors take clang minutes to compile.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#define HWY_TARGET_INCLUDE "connect4/solver/expansion.cpp"  // NOLINT(*-macro-usage): Highway includes it.
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "connect4/solver/vector/bounds-inl.hpp"
#include "connect4/solver/vector/forced-inl.hpp"
#include "connect4/solver/vector/move_order-inl.hpp"
#include "connect4/solver/vector/relevance-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {
namespace {

/// Farther than this from the horizon, forced moves seldom bring a child so near it that forks decide.
constexpr int fork_depth = 8;

/// The lanes where the player of `node` is to move again.
template <class Bits>
HWY_INLINE Flags keeps_turn(const Node<Bits>& node, Numbers empties) {
    return hn::TestBit(empties ^ all(node.empties + 1), all(1));
}

/// Whether the vector that starts at `first` has any of some `children`.
HWY_INLINE bool has_any(unsigned children, int first) { return (children >> first) % (1U << lane_count) != 0; }

/// One of the `moves` in each lane, from the first on. Spare lanes get the first move again. Lane N takes 1 away from
/// its set N times, and each time that drops a move.
template <class Bits>
HWY_INLINE Sets<Bits> deal_moves(Bits moves) {
    using Set = Sets<Bits>;
    Set rest = Set::of(moves);
#pragma GCC unroll 8
    for (int lane = 1; lane < lane_count; ++lane) {
        rest = rest & (rest - Set::of(0).where(hn::FirstN(words, static_cast<std::size_t>(lane)), Set::of(1)));
    }
    rest = Set::of(moves).where(rest.is_empty(), rest);
    return rest ^ drop_first(rest);
}

/// Writes a vector of children, from `first` on.
template <class Bits>
HWY_INLINE void store_boards(const Boards<Bits>& boards, int first, Children<Bits>& children) {
    boards.mover.store(children.mover, first);
    boards.rival.store(children.rival, first);
    boards.mover_threats.store(children.mover_threats, first);
    boards.rival_threats.store(children.rival_threats, first);
}

/// Reads a vector of children, from `first` on.
template <class Bits>
HWY_INLINE Boards<Bits> load_boards(const Grid<Bits>& grid, const Children<Bits>& children, int first) {
    using Set = Sets<Bits>;
    const Set mover = Set::load(children.mover, first);
    const Set rival = Set::load(children.rival, first);
    return {mover,
            rival,
            Set::load(children.mover_threats, first),
            Set::load(children.rival_threats, first),
            grid.board.without(mover | rival),
            grid.playable(mover | rival)};
}

/// Expands a node that has `MostChildren` at most. The first pass is the cheaper, and often settles the node.
/// `Stride` is the layout's, or 0 in code for any.
template <int MostChildren, int Stride, class Bits>
HWY_NOINLINE Standing expand_up_to(const Layout<Bits>& layout, const Node<Bits>& node, int goal,
                                   Children<Bits>& children) {
    const Grid<Bits> grid(layout, Stride != 0 ? Stride : layout.stride);
    const int count = count_cells(node.moves);
    Tally tally(goal, count);
    Bits waiting = node.moves;
    // The clamp changes no count. It tells the compiler how few rounds there can be.
    for (int first = 0; first < std::clamp(count, 1, MostChildren); first += lane_count) {
        for (int lane = 0; first > 0 && lane < lane_count; ++lane) waiting &= waiting - 1;
        const Sets<Bits> dealt = deal_moves(waiting);
        dealt.store(children.first_move, first);
        const Boards<Bits> boards = play_out(grid, node, dealt);
        const Sets<Bits> moves = safe_moves_of(boards);
        const Numbers empties = boards.empty.count();
        const Flags same_player = keeps_turn(node, empties);
        LaneBounds bounds = quick_bounds(moves, empties);
        if (node.empties - horizon_of(goal) <= fork_depth) {
            const Flags must_win = goal > 0 ? same_player : hn::Not(same_player);
            bounds = without_forks(grid, boards, moves, must_win, bounds);
        }
        if (const auto reached = tally.add(first, bounds, same_player)) return *reached;
        store_boards(boards, first, children);
        moves.store(children.moves, first);
        hn::Store(empties, words, &children.empties[first]);
    }
    for (int first = 0; first < MostChildren && tally.open() >> first != 0; first += lane_count) {
        if (!has_any(tally.open(), first)) continue;
        const Boards<Bits> boards = load_boards(grid, children, first);
        const Numbers empties = hn::Load(words, &children.empties[first]);
        const Relevance<Bits> relevant = relevance_of(grid, boards);
        const LaneBounds bounds = line_bounds(grid, boards, relevant, empties);
        if (const auto reached = tally.add(first, bounds, keeps_turn(node, empties))) return *reached;
        distinct_moves(relevant, Sets<Bits>::load(children.moves, first)).store(children.moves, first);
        store_outlines(grid, boards, relevant, first, children);
    }
    return tally.standing();
}

/// See `Expander::expand`. The widest vectors nearly always hold all the children, and code without loops is faster.
template <class Bits, int Stride>
Standing expand(const Layout<Bits>& layout, const Node<Bits>& node, int goal, Children<Bits>& children) {
    if constexpr (2 * lane_count > max_side) {
        if (count_cells(node.moves) <= lane_count)
            return expand_up_to<lane_count, Stride>(layout, node, goal, children);
    }
    return expand_up_to<max_side, Stride>(layout, node, goal, children);
}

/// See `Expander::rank`.
template <class Bits, int Stride>
void rank(const Layout<Bits>& layout, const Node<Bits>& node, const Weights& weights, unsigned open,
          Children<Bits>& children) {
    const Grid<Bits> grid(layout, Stride != 0 ? Stride : layout.stride);
    while (open != 0) {
        const int first = std::countr_zero(open) / lane_count * lane_count;
        open &= ~0U << (first + lane_count);
        const Flags same_player = keeps_turn(node, hn::Load(words, &children.empties[first]));
        const Numbers priority =
            priority_of(grid, weights, Sets<Bits>::load(children.first_move, first), load_boards(grid, children, first),
                        Sets<Bits>::load(children.moves, first), same_player);
        hn::Store(priority, words, &children.priority[first]);
    }
}

/// This instruction set's expander for 64-bit boards. Plain integers shift much faster by a constant, so they have one
/// for the usual height.
void narrow_expander(Size size, Expander<std::uint64_t>* expander) {
    constexpr int usual_stride = lane_count == 1 ? 7 : 0;
    *expander = {expand<std::uint64_t, 0>, rank<std::uint64_t, 0>};
    if (size.rows + 1 == usual_stride)
        *expander = {expand<std::uint64_t, usual_stride>, rank<std::uint64_t, usual_stride>};
}

/// This instruction set's expander for 128-bit boards.
void wide_expander(Expander<Cells>* expander) { *expander = {expand<Cells, 0>, rank<Cells, 0>}; }

}  // namespace
}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::connect4 {

HWY_EXPORT(narrow_expander);
HWY_EXPORT(wide_expander);

template <>
Expander<std::uint64_t> choose_expander(Size size) {
    Expander<std::uint64_t> expander{};
    HWY_DYNAMIC_DISPATCH(narrow_expander)(size, &expander);
    return expander;
}

template <>
Expander<Cells> choose_expander(Size /*size*/) {
    Expander<Cells> expander{};
    HWY_DYNAMIC_DISPATCH(wide_expander)(&expander);
    return expander;
}

}  // namespace sobremesa::connect4
#endif
