// Levels 1 to 4. They play as well as they can see, and they see as people do: a few moves ahead, and often less far
// along diagonals than along rows and columns. They keep nothing between moves and use no clock.
#pragma once

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4::engine {

/// The column that `level`, from 1 to 4, picks in a game that is not over. `random` decides when its attention
/// lapses, and which of several equal moves it plays.
[[nodiscard]] int casual_move(const Position& position, int level, Random& random);

}  // namespace sobremesa::connect4::engine
