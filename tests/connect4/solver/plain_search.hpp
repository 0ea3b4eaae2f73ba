// What the solver is checked against: a plain search that knows only the rules, and random positions to run it on.
#pragma once

#include <string_view>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The score by textbook alpha-beta, with no table and no rule of thumb.
[[nodiscard]] int plain_score(const Position& position);

/// The position after some moves, in the usual notation.
[[nodiscard]] Position position_after(Size size, std::string_view moves);

/// A game of `discs` random moves that is not over, and in which the player to move cannot win at once.
[[nodiscard]] Moves random_game(Size size, int discs, Random& random);

}  // namespace sobremesa::connect4
