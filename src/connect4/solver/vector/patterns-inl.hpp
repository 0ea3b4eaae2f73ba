// Bit tricks on a vector of boards: lines, threats and columns.
#if defined(SOBREMESA_SOLVER_PATTERNS) == defined(HWY_TARGET_TOGGLE)  // Once for each instruction set.
#ifdef SOBREMESA_SOLVER_PATTERNS
#undef SOBREMESA_SOLVER_PATTERNS
#else
#define SOBREMESA_SOLVER_PATTERNS
#endif

#include "connect4/solver/vector/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::HWY_NAMESPACE {

#include "connect4/rules/lines-inl.hpp"

/// Each set without its first cell. Subtracting 1 changes the bits up to that cell:
///
///     cells      0 1 1 0 1 0 0
///     cells - 1  0 1 1 0 0 1 1
template <class Set>
HWY_INLINE Set drop_first(Set cells) {
    return cells & (cells - Set::of(1));
}

/// The tricks that depend on the size of the board.
template <class Bits>
struct Grid {
    using Set = Sets<Bits>;

    /// Puts the layout's masks in every lane. `stride` is the layout's, which the compiler may know.
    HWY_INLINE Grid(const Layout<Bits>& layout, int stride)
        : bottom(Set::of(layout.bottom)),
          board(Set::of(layout.board)),
          spare(Set::of(layout.spare)),
          follow_rows(Set::of(layout.follow_rows)),
          across(stride),
          rising(stride + 1),
          falling(stride - 1) {}

    /// Cells where a disc can land now. See `Shape::playable`.
    [[nodiscard]] HWY_INLINE Set playable(Set taken) const { return (taken + bottom) & board; }

    /// Cells that would give `discs` four in a row. Some may be taken or off the board.
    [[nodiscard]] HWY_INLINE Set completing(Set discs) const {
        return ((discs << 1) & (discs << 2) & (discs << 3)) | completing_along(discs, across) |
               completing_along(discs, rising) | completing_along(discs, falling);
    }

    /// Every cell of the lines that have only `cells`.
    [[nodiscard]] HWY_INLINE Set in_lines(Set cells) const {
        return cells_of_lines(lines_within(cells, 1), 1) | cells_of_lines(lines_within(cells, across), across) |
               cells_of_lines(lines_within(cells, rising), rising) |
               cells_of_lines(lines_within(cells, falling), falling);
    }

    /// The cells above each column's lowest of `cells`. The spare bit stops a column that has none.
    [[nodiscard]] HWY_INLINE Set above(Set cells) const { return board.without(up_to_lowest(cells | spare, bottom)); }

    /// The whole of each column that has any of `cells`. Adding a full column carries into its spare bit:
    ///
    ///     spare  . .      1 .      . .
    ///            x .  ->  . .  ->  1 .
    ///            . .      . .      1 .
    [[nodiscard]] HWY_INLINE Set columns_with(Set cells) const {
        const Set carries = (cells + board) & spare;
        return carries - (carries >> (across - 1));
    }

    Set bottom;
    Set board;
    Set spare;
    Set follow_rows;
    int across;  ///< The shift along a row; the next two go along the diagonals.
    int rising;
    int falling;
};

/// A position in each lane.
template <class Bits>
struct Boards {
    Sets<Bits> mover;
    Sets<Bits> rival;
    Sets<Bits> mover_threats;  ///< Empty cells that would give the mover four in a row.
    Sets<Bits> rival_threats;
    Sets<Bits> empty;
    Sets<Bits> playable;
};

}  // namespace sobremesa::connect4::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
