// The rival of any strength, and its scale of ratings: 0 plays at random, and whoever is 200 points above another
// scores 0.76 against them. See docs/connect4-opponent.md.
#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The column that a rival with this `rating`, from 0 up, picks in a game that is not over. Past the top of the board's
/// scale it gets no stronger. Unless it is told to `stop`, the column follows from the position and `random` alone.
[[nodiscard]] int rated_move(const Position& position, int rating, Random& random, const std::stop_token& stop = {});

/// Whether such a rival may take more than a few milliseconds over a move.
[[nodiscard]] bool thinks_long(int rating, Size size);

/// The rating of one of the five levels on a board. Level 5 is the top of its scale.
[[nodiscard]] int rating_of_level(int level, Size size);

/// The level whose rating on a board is nearest to `rating`.
[[nodiscard]] int level_near(int rating, Size size);

}  // namespace sobremesa::connect4
