// What the solver is checked against: a slow search that knows only the rules.
#pragma once

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The score by textbook alpha-beta, with no table and no rule of thumb.
[[nodiscard]] int plain_score(const Position& position);

}  // namespace sobremesa::connect4
