// Why a move is good or bad, as facts that can be checked on the board. Front ends put them into words.
#pragma once

#include <optional>
#include <vector>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// How a line of four runs.
enum class Direction { vertical, horizontal, diagonal };

/// One fact about a move. Each kind says which of the fields it fills.
struct Reason {
    /// What the move does.
    enum class Kind {
        // For a move that is fine.
        wins_now,              ///< It connects four in `direction`.
        blocks,                ///< It stops the rival's four in `direction`.
        only_move,             ///< Every other column is full or lets the rival connect four.
        makes_two_threats,     ///< Next it wins in one of two `columns`: the same twice if one cell is on the other.
        prevents_two_threats,  ///< The rival was about to make two threats by playing in `columns[0]`.
        makes_threat,          ///< It makes three in `direction`, with the fourth cell in `columns[0]`, now or later.
        wins_by_force,         ///< `line` and `moves_to_win`.
        follows_proof,         ///< A published proof wins with it.
        holds_draw,            ///< Proved: it draws, and nothing wins.
        already_lost,          ///< Proved: every move loses. After this one the rival needs `moves_to_win` at most.
        looks_good,            ///< Only an estimate.
        // For a move that is not.
        misses_win,          ///< `columns[0]` connected four in `direction`.
        allows_win,          ///< The rival can now connect four in `columns[0]`, in `direction`.
        allows_two_threats,  ///< After the two moves of `line`, the rival wins in one of two `columns`.
        loses_by_force,      ///< `line` and the rival's `moves_to_win`.
        lets_win_slip,  ///< The best column won by force, and this one is not known to: its `line` and `moves_to_win`.
        wins_slower,    ///< It still wins, but the best column won sooner: its `line` and `moves_to_win`.
        looks_worse,    ///< Only an estimate: the best column promises more.
    };

    Kind kind = Kind::looks_good;
    std::vector<int> columns;            ///< None, one or two, counted from 0.
    std::optional<Direction> direction;  ///< Of the four or the three that it speaks of.
    /// Moves from the position before the move. Each of the winner's is proved to win, and the loser plays the
    /// longest defence known. It ends in four in a row, unless the proof was too long to spell out.
    Moves line;
    int moves_to_win = 0;  ///< The most discs that the winner needs, counted from before the move.

    bool operator==(const Reason&) const = default;
};

}  // namespace sobremesa::connect4
