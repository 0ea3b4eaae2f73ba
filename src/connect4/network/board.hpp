// A position as the network and the opponent need it: with each side's threats, and in the lower left corner of a 10x10
// frame whatever its size, so that every shift is by a constant.
#pragma once

#include <cassert>
#include <cstdint>

#include "connect4/rules/position.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::connect4::network {

/// The masks of the largest board, which holds all the others.
inline constexpr Shape<Cells> frame{Size{max_side, max_side}};

/// Calls `visit` with the number of each cell of a set. Subtracting 1 changes the bits up to the lowest 1, so
/// `cells & (cells - 1)` drops that cell, and is 0 for a set of one:
///
///     cells      0 1 1 0 1 0 0
///     cells - 1  0 1 1 0 0 1 1
template <class Visit>
void for_each_cell(Cells cells, Visit visit) {
    for (; cells != 0; cells &= cells - 1) visit(first_cell(cells));
}

/// The discs and threats of a game that is not over. A threat is an empty cell that would connect four.
struct Board {
    /// The same discs as `position`.
    explicit Board(const Position& position) : Board(position.shape(), position.mover(), position.rival()) {}

    /// The board of some `shape` with these discs of the player to move, and of the other.
    template <class Bits>
    Board(const Shape<Bits>& shape, Bits movers, Bits rivals)
        : discs(count_cells(movers | rivals)), cells(shape.size.cells()) {
        for (int column = 0; column < shape.size.columns; ++column) {
            const auto moved = [&](Bits set) {
                return Cells{set & shape.column(column)} << (column * (frame.stride - shape.stride));
            };
            mover |= moved(movers);
            rival |= moved(rivals);
            empty |= moved(~(movers | rivals));
        }
        mover_threats = frame.completing(mover) & empty;
        rival_threats = frame.completing(rival) & empty;
    }

    /// Cells where a disc can land now.
    [[nodiscard]] Cells playable() const { return ((mover | rival) + frame.bottom) & empty; }

    /// The moves that connect four.
    [[nodiscard]] Cells winning_moves() const { return playable() & mover_threats; }

    /// The moves after which the rival cannot connect four at once.
    [[nodiscard]] Cells safe_moves() const { return Shape<Cells>::safe_moves(playable(), rival_threats); }

    /// The moves that leave nothing to think about: those that win, else the only safe one, else those that block.
    [[nodiscard]] Cells forced_moves() const {
        if (winning_moves() != 0) return winning_moves();
        return count_cells(safe_moves()) == 1 ? safe_moves() : playable() & rival_threats;
    }

    /// The moves that the rules leave to choose from: the forced ones, else the safe ones, else any.
    [[nodiscard]] Cells sensible_moves() const {
        if (forced_moves() != 0) return forced_moves();
        return safe_moves() != 0 ? safe_moves() : playable();
    }

    /// Whether those are several safe moves, none of which wins. The network knows only such boards.
    [[nodiscard]] bool has_choice() const { return winning_moves() == 0 && count_cells(safe_moves()) > 1; }

    /// Drops a disc on a playable cell and passes the turn.
    void play(int cell) {
        const Cells disc = Cells{1} << cell;
        assert((disc & playable()) != 0);
        const Cells own = mover | disc;
        empty ^= disc;
        mover = rival;
        mover_threats = rival_threats & empty;
        rival = own;
        rival_threats = frame.completing(own) & empty;
        ++discs;
        last_cell = cell;
    }

    /// 64 well-mixed bits that tell this board from any other of its size.
    [[nodiscard]] std::uint64_t hash() const { return hash_of(mover + (mover | rival)); }

    /// The discs of the first player (0) or of the second (1).
    [[nodiscard]] Cells discs_of(int player) const { return discs % 2 == player ? mover : rival; }

    /// The threats of the first player (0) or of the second (1).
    [[nodiscard]] Cells threats_of(int player) const { return discs % 2 == player ? mover_threats : rival_threats; }

    Cells mover = 0;
    Cells rival = 0;
    Cells empty = 0;
    Cells mover_threats = 0;
    Cells rival_threats = 0;
    int discs;           ///< How many have been played.
    int cells;           ///< How many fill the board.
    int last_cell = -1;  ///< Where the last disc fell, if `play` dropped it.
};

}  // namespace sobremesa::connect4::network
