// The rules of Conecta 4. Two players take turns to drop a disc in a column, where it falls to the lowest empty cell.
// Whoever first has four in a row, in any direction, wins. A full board without one is a draw.
//
//     Position position(Size{7, 6}, Moves{3, 3, 4});
//     if (!position.is_over() && position.can_play(2)) position = position.after(2);
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "connect4/rules/bitboard.hpp"
#include "connect4/rules/size.hpp"

namespace sobremesa::connect4 {

/// The columns played, in order, counted from 0.
using Moves = std::vector<int>;

/// Why a list of moves is not a game.
struct IllegalMove {
    enum class Cause { no_such_column, full_column, game_over };
    Cause cause;
    int index;  ///< Which move, counted from 0.
};

/// The discs on a board: a small value, cheap to copy. Player 0 is whoever moved first, and player 1 the other.
class Position {
public:
    /// An empty board. Throws std::invalid_argument unless `size.is_valid()`.
    explicit Position(Size size = {});
    /// The board after `moves`. Throws std::invalid_argument if one is illegal; `find_illegal_move` tells which.
    Position(Size size, std::span<const int> moves);

    /// The board's size.
    [[nodiscard]] Size size() const { return shape_->size; }
    /// The masks of the board's size.
    [[nodiscard]] const Shape<Cells>& shape() const { return *shape_; }
    /// How many discs have been played.
    [[nodiscard]] int discs() const { return discs_; }
    /// Whose turn it is: 0 or 1.
    [[nodiscard]] int player_to_move() const { return discs_ % 2; }

    /// Every cell with a disc.
    [[nodiscard]] Cells taken() const { return mover_ | rival_; }
    /// The discs of the player to move.
    [[nodiscard]] Cells mover() const { return mover_; }
    /// The discs of the player who moved last.
    [[nodiscard]] Cells rival() const { return rival_; }
    /// Cells where a disc can land now.
    [[nodiscard]] Cells playable() const { return shape_->playable(taken()); }
    /// The cell where a disc in `column`, which must be on the board, would land; none if it is full.
    [[nodiscard]] Cells landing(int column) const { return playable() & shape_->column(column); }
    /// Empty cells, playable now or later, that would give `discs` four in a row.
    [[nodiscard]] Cells threats(Cells discs) const { return shape_->completing(discs) & ~taken(); }
    /// The threats of `discs` that are playable now.
    [[nodiscard]] Cells immediate_threats(Cells discs) const { return threats(discs) & playable(); }
    /// The playable cells after which the rival cannot connect four at once.
    [[nodiscard]] Cells safe_moves() const { return Shape<Cells>::safe_moves(playable(), threats(rival_)); }
    /// Whose disc is in a cell of the board, if anyone's. Row 0 is the bottom.
    [[nodiscard]] std::optional<int> owner(int column, int row) const;

    /// Whether `column` is on the board and has room, even if the game is over.
    [[nodiscard]] bool can_play(int column) const {
        return column >= 0 && column < size().columns && landing(column) != 0;
    }
    /// Why the player to move may not drop a disc in `column`, or nothing if they may.
    [[nodiscard]] std::optional<IllegalMove::Cause> why_illegal(int column) const;
    /// The columns with room, left to right.
    [[nodiscard]] std::vector<int> open_columns() const;
    /// Whether a disc in `column`, which must be on the board, would connect four for the player to move.
    [[nodiscard]] bool wins_with(int column) const { return (threats(mover_) & landing(column)) != 0; }
    /// The position after a disc in `column`. Searches call it, so it checks nothing: `can_play(column)` must hold.
    [[nodiscard]] Position after(int column) const;

    /// The cells of every four in a row that the last disc made.
    [[nodiscard]] Cells winning_line() const;
    /// Who has connected four, if anyone.
    [[nodiscard]] std::optional<int> winner() const;
    /// Whether somebody has won or the board is full.
    [[nodiscard]] bool is_over() const { return discs_ == size().cells() || winning_line() != 0; }

    bool operator==(const Position&) const = default;

private:
    Cells mover_ = 0;
    Cells rival_ = 0;
    const Shape<Cells>* shape_;
    int discs_ = 0;
};

/// The first move that breaks the rules, if any does. Throws std::invalid_argument unless `size.is_valid()`.
[[nodiscard]] std::optional<IllegalMove> find_illegal_move(Size size, std::span<const int> moves);

}  // namespace sobremesa::connect4
