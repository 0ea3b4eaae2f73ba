// Cutting pasted text into lines, so that each row of a board has one, however a program printed it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sobremesa::connect4 {

/// A line, and where in the text it starts, counted from 1.
struct PastedLine {
    std::string text;
    int number = 0;
};

/// The lines of the text, without colour codes. Each innermost list in brackets becomes one line, and the code around
/// it is dropped: `board = [[0, 0], [1, 2]]` gives "0, 0" and "1, 2". So does each row of "..../.XO.".
[[nodiscard]] std::vector<PastedLine> pasted_lines(std::string_view text);

}  // namespace sobremesa::connect4
