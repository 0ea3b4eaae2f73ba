// Boards that are written in one line.
#pragma once

#include <string_view>
#include <vector>

#include "connect4/positions/pasted_lines.hpp"

namespace sobremesa::connect4 {

/// The rows of a board that is written in one line, such as "..../.XO." or "7/7/7/7/3y3/2yrr2 r", or none. What else
/// the line says goes to `captions`.
[[nodiscard]] std::vector<PastedLine> rows_in_line(std::string_view text, int number, Captions& captions);

}  // namespace sobremesa::connect4
