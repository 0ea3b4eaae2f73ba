// A *contest* is a game like Conecta 4 on any part of the board, which one player must win and the other need only not
// lose. Each column has a run of *open* cells, which fill from the bottom. The other cells hold a disc or count for
// nobody, and discs may lie above open cells. A position with a goal is a contest, and so is what is left of one when a
// player gives up some columns (concessions.hpp).
#pragma once

#include "connect4/network/loopholes.hpp"
#include "connect4/outcome/fan.hpp"
#include "connect4/solver/outline.hpp"

namespace sobremesa::connect4::outcome {

using network::above;

/// An open cell that lies in no line. To play it is to pass. Two would cancel out, as either answers the other.
inline constexpr Cells pass_cell = Cells{1} << 127;

/// The whole of each column that has any of `cells`. Adding a full column carries into its spare bit.
[[nodiscard]] constexpr Cells columns_with(Cells cells) {
    const Cells carries = ((cells & frame.board) + frame.board) & spare_bits;
    return carries - (carries >> max_side);
}

/// The first cell of a set, as a set.
[[nodiscard]] constexpr Cells only_first(Cells cells) { return cells & (0 - cells); }

/// The cells that would give `discs` four in a row. Some may be taken or off the board.
[[nodiscard]] inline Cells completing(Cells discs) { return completing_along(Fan::of(discs), 1).merged(); }

/// A contest, in the network's frame.
struct Contest {
    /// The contest with these discs and open cells.
    [[nodiscard]] static Contest of(Cells mover, Cells rival, Cells open, bool must_win) {
        return {mover, rival, open, completing(mover) & open, completing(rival) & open, must_win};
    }
    /// That of a game that is not over.
    [[nodiscard]] static Contest of(const Position& position, bool must_win) {
        const network::Board board(position);
        return of(board.mover, board.rival, board.empty, must_win);
    }

    /// The contest after a move to a playable cell.
    [[nodiscard]] Contest after(Cells move) const {
        const Cells discs = mover | (move & frame.board);
        return {rival, discs, open ^ move, rival_threats & ~move, completing(discs) & (open ^ move), !must_win};
    }

    /// The lowest open cell of each column, and the pass.
    [[nodiscard]] Cells playable() const { return open & ~(open << 1); }
    /// The moves after which the rival cannot connect four at once.
    [[nodiscard]] Cells safe_moves() const { return Shape<Cells>::safe_moves(playable(), rival_threats); }
    /// Whether the mover would play the last open cell.
    [[nodiscard]] bool is_odd() const { return count_cells(open) % 2 != 0; }
    /// In each column, the row of its top open cell and every second row from there. Whoever moves last can claim them.
    [[nodiscard]] Cells last_rows() const {
        constexpr Cells even_rows = frame.alternate_rows(max_side - 2);
        return (even_rows ^ columns_with(open & ~(open >> 1) & ~even_rows)) | pass_cell;
    }

    /// The least score that gives the mover their way.
    [[nodiscard]] int goal() const { return must_win ? 1 : 0; }
    /// What the solver's tables know it by. Its skyline is the open cells.
    [[nodiscard]] Outline<Cells> outline() const { return {mover | open, rival | open, 0}; }

    Cells mover;
    Cells rival;
    Cells open;
    Cells mover_threats;  ///< Open cells that would give the mover four in a row.
    Cells rival_threats;
    bool must_win;  ///< Whether a draw fails the mover. If not, it fails the rival.
};

}  // namespace sobremesa::connect4::outcome
