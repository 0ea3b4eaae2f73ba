// A pasted line that lists moves: "3342", "3 3 4 2", "1. d1 d2 2. e1 c1", `"moves": "3342"`, or a link.
#pragma once

#include "connect4/positions/pasted.hpp"

namespace sobremesa::connect4 {

/// The game in the line, or nothing if the line is prose or holds nothing. Throws a Failure if it is neither.
[[nodiscard]] std::optional<Pasted> read_move_list(std::string_view line, const PasteOptions& options);

/// The digits of a line such as "3 3 4 2", joined; or nothing if it is one word, or could be moves and their score.
[[nodiscard]] std::optional<std::string> spaced_moves(std::string_view line, Size size);

}  // namespace sobremesa::connect4
