// Sizes, positions and games to test with.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The 100 sizes, from 1x1 to 10x10.
[[nodiscard]] std::vector<Size> every_size();

/// The position after some moves, in the usual notation.
[[nodiscard]] Position position_after(Size size, std::string_view moves);

/// A game of `discs` random moves that is not over, and in which the player to move cannot win at once.
[[nodiscard]] Moves random_game(Size size, int discs, Random& random);

}  // namespace sobremesa::connect4
