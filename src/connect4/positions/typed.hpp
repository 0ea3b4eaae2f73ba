// Games as people type them, with a message for each thing that can be wrong.
#pragma once

#include <string_view>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// Throws a Failure that names the first wrong move, if there is one. The leftmost column is called `first_column`.
void require_legal(Size size, const Moves& moves, int first_column = 0);

/// The legal game that `text` names, with a digit for each disc. Throws a Failure that says why not otherwise.
[[nodiscard]] Moves typed_game(Size size, std::string_view text, int first_column = 0);

/// The same for a game that must not be over.
[[nodiscard]] Moves typed_unfinished_game(Size size, std::string_view text, int first_column = 0);

}  // namespace sobremesa::connect4
