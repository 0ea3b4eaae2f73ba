// How near a player is to winning by answering each move on top of it. That plan gives the follower every second row,
// and the other player, the leader, the rest. The solver asks only whether it works (solver/vector/follow_up-inl.hpp).
// The network is told what still stands in its way: the leader's lines that lie over none of the follower's.
//
//     o o o o      The follower, o, claims the top row and every second row below it.
//     x x x x      This line of x is answered: the one below it is complete sooner.
//     o o o o
//     x x x x      This one is a loophole, since the one below it is spoilt.
//     o X o o      Capitals are discs already played.
//     O X O O
#pragma once

#include <array>

#include "connect4/network/board.hpp"

namespace sobremesa::connect4::network {

/// The leader's level and diagonal lines that a follow-up does not stop.
struct Loopholes {
    /// How many lines there are with no disc, with one, and with more.
    using Counts = std::array<int, 3>;

    Counts level{};
    Counts diagonal{};
    Cells cells = 0;      ///< The empty cells of those lines.
    Cells crossings = 0;  ///< Of these, the ones that serve in two directions.
    Cells ripe = 0;       ///< And the ones whose line has two discs or more.

    bool operator==(const Loopholes&) const = default;
};

/// The cells of the frame above each column's lowest of `cells`. Subtracting the bottom row changes the bits up to that
/// cell, and the spare bit stops the borrow in a column that has none.
[[nodiscard]] constexpr Cells above(Cells cells) {
    const Cells stops = cells | frame.bottom << max_side;
    return ~(stops ^ (stops - frame.bottom)) & frame.board;
}

/// The first cell of each line along `step` that has two or more `discs`. Each half of a line is a pair of cells:
///
///     x x | ? ?     or     ? ? | x x     or     one in each half, as in  . x | x .
[[nodiscard]] constexpr Cells starts_with_two(Cells discs, int step) {
    const Cells both = discs & (discs >> step);
    const Cells either = discs | (discs >> step);
    return both | (both >> (2 * step)) | (either & (either >> (2 * step)));
}

/// All four cells of the lines along `step` that begin at `starts`.
[[nodiscard]] constexpr Cells cells_from(Cells starts, int step) {
    const Cells pairs = starts | (starts << step);
    return pairs | (pairs << (2 * step));
}

/// The loopholes if `follower`, the first player (0) or the second (1), claims the cells of `rows` that cannot be
/// played yet.
[[nodiscard]] Loopholes loopholes_of(const Board& board, int follower, Cells rows);

}  // namespace sobremesa::connect4::network
