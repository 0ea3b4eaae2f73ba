// Positions as people paste them: drawn boards, lists of cells, lists of moves and links. docs/positions.md has the
// forms. The text is cut into lines (pasted_lines), a line into marks (marks), and marks become a board (grid).
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "base/message.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// What the reader is told beforehand.
struct PasteOptions {
    std::optional<Size> size;  ///< For what does not show its own.
    bool size_binds = true;    ///< A position that shows another size is refused.
    int first_column = 0;      ///< What the leftmost column is called in a list of digits.
};

/// A position that was read.
struct Pasted {
    Size size;
    Moves moves;                   ///< A game that reaches it.
    bool second_began = false;     ///< The discs show that O, 2 or yellow began.
    bool reads_both_ways = false;  ///< It is another position upside down, and was read with its first row on top.
};

/// Receives what starts at a line of the text, counted from 1. It returns whether it wants more.
template <class Finding>
using PasteVisitor = std::function<bool(int line, const Finding&)>;

/// Hands each position in UTF-8 `text` to `found`, and the cause to `refused` for each that makes no sense. Titles and
/// other prose are passed over. Throws a Failure if there is nothing else.
void read_pasted(std::string_view text, const PasteOptions& options, const PasteVisitor<Pasted>& found,
                 const PasteVisitor<Message>& refused);

}  // namespace sobremesa::connect4
