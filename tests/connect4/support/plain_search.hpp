// What the solver is checked against: a slow search that knows only the rules.
#pragma once

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The score by textbook alpha-beta, with no table and no rule of thumb.
[[nodiscard]] int plain_score(const Position& position);

/// Whether the player to move, in a game that is not over, can force a four within so many of their own `moves`.
[[nodiscard]] bool wins_within(const Position& position, int moves);

}  // namespace sobremesa::connect4
