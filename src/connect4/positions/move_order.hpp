// From the discs on a board back to a game that puts them there.
#pragma once

#include <optional>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// Whether `discs` hold four in a row.
[[nodiscard]] bool has_four(const Shape<Cells>& shape, Cells discs);

/// Whether a game could have gone on until these discs were on the board, as far as fours go: `others` hold none, and
/// one disc on top of a column is part of every four of the `last_movers`.
[[nodiscard]] bool fours_allow(const Shape<Cells>& shape, Cells last_movers, Cells others);

/// A legal game that ends with these discs, or nothing if there is none. No disc may float, and `first`, who began,
/// has as many as `second` or one more. Throws a Failure if about a second's search does not tell.
[[nodiscard]] std::optional<Moves> find_move_order(const Shape<Cells>& shape, Cells first, Cells second);

}  // namespace sobremesa::connect4
