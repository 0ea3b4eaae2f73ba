// The rules by which the first player of the classic board picks a move with no search. They are a list to go down:
//
//     1. Connect four.   2. Block a four.   3. Make two threats at once.
//     4. Rule out the cells under any threat, and the moves that allow two threats at once.
//     5. With no odd threat yet, make one.   6. Answer on top of the rival's disc.
//     7. Take a cell of an odd row, nearest the centre.
//
// They do not win every won game. repertoire.hpp has the positions in which to play otherwise.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The board of the course.
inline constexpr Size course_board{7, 6};

/// The rules, in that order.
enum class FinishingRule { win, block, fork, avoid, odd_threat, on_top, odd_row };

/// Each rule's name in the repertoire's file.
inline constexpr std::array<std::string_view, 7> finishing_rule_names{"win",        "block",  "fork",   "avoid",
                                                                      "odd-threat", "on-top", "odd-row"};

/// What the rules say in a position.
struct Ruling {
    /// The one that decides. It is `avoid` where that has ruled out the answer on top.
    FinishingRule rule = FinishingRule::win;
    std::vector<int> columns;  ///< Left to right. Where there are several, any will do.
    Cells cells = 0;           ///< The threats to look at, after the first of those columns.
};

/// The ruling in an unfinished game of the course's board, with the first player to move, after a disc in `last`. On
/// the empty board, that is the middle column.
[[nodiscard]] Ruling ruling_on(const Position& position, int last);

/// The same after some legal moves.
[[nodiscard]] Ruling ruling_on(const Moves& moves);

/// A column of the course's board, as a mirror shows it.
[[nodiscard]] constexpr int mirrored(int column) { return course_board.columns - 1 - column; }

/// The same for each of some moves.
[[nodiscard]] Moves mirrored(Moves moves);

}  // namespace sobremesa::connect4
