// Generala at a table, with the program's dice or with real ones.
#pragma once

#include "service/game.hpp"

namespace sobremesa::service {

/// The saved game with this number. Throws a Failure if there is none.
[[nodiscard]] std::unique_ptr<Game> generala_game(Hall& hall, int number);

}  // namespace sobremesa::service
