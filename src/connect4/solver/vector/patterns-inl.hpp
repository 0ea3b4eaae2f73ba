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

/// The first cell of each line along `step` that has only `cells`. See `Shape::line_starts`.
template <class Set>
HWY_INLINE Set lines_within(Set cells, int step) {
    const Set pairs = cells & (cells >> step);
    return pairs & (pairs >> (2 * step));
}

/// The first cell of each line along `step` that has any of `cells`:
///
///     cells   . . . . x .
///     pairs   . . . x x .
///     starts  . x x x x .
template <class Set>
HWY_INLINE Set lines_touching(Set cells, int step) {
    const Set pairs = cells | (cells >> step);
    return pairs | (pairs >> (2 * step));
}

/// The first cell of each line along `step` that has two or more `discs`. Each half of a line is a pair of cells:
///
///     x x | ? ?     or     ? ? | x x     or     one in each half, as in  . x | x .
template <class Set>
HWY_INLINE Set lines_with_two(Set discs, int step) {
    const Set either = discs | (discs >> step);
    const Set both = discs & (discs >> step);
    return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

/// All four cells of the lines along `step` that begin at `starts`:
///
///     starts  . x . . . .
///     pairs   . x x . . .
///     cells   . x x x x .
template <class Set>
HWY_INLINE Set cells_of_lines(Set starts, int step) {
    const Set pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
}

/// The cells that would complete a line of `discs` along `step`: `_xxx`, `x_xx`, `xx_x` or `xxx_`.
template <class Set>
HWY_INLINE Set completing_along(Set discs, int step) {
    const Set one_before = discs << step;
    const Set one_after = discs >> step;
    const Set pairs = discs & one_before;
    const Set two_before = pairs << step;
    const Set two_after = pairs >> (2 * step);
    return (two_before & ((one_before << (2 * step)) | one_after)) |
           (two_after & ((one_after >> (2 * step)) | one_before));
}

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

    /// Puts the layout's masks in every lane.
    explicit HWY_INLINE Grid(const Layout<Bits>& layout)
        : bottom(Set::of(layout.bottom)),
          board(Set::of(layout.board)),
          spare(Set::of(layout.spare)),
          follow_rows(Set::of(layout.follow_rows)),
          across(layout.stride),
          rising(layout.stride + 1),
          falling(layout.stride - 1) {}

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

    /// The cells above each column's lowest of `cells`. Subtracting the bottom row changes the bits up to that cell,
    /// and the spare bit stops the borrow in a column that has none:
    ///
    ///     spare  1 1      1 0        . .
    ///            . .      . 1        1 .
    ///            x .  ->  0 1   ->   . .
    ///            . .      1 1        . .
    [[nodiscard]] HWY_INLINE Set above(Set cells) const {
        const Set stops = cells | spare;
        return board.without(stops ^ (stops - bottom));
    }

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
