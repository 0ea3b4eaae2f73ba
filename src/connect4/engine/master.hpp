// Level 5. The search proposes a column, and the solver, where it can, confirms it or finds a better one.
#pragma once

#include "connect4/engine/thinker.hpp"

namespace sobremesa::connect4::engine {

/// The best column that the allowance finds in a game that is not over: the quickest win, or the hardest defence.
[[nodiscard]] int master_move(Thinker& thinker, const Position& position, Allowance allowance);

}  // namespace sobremesa::connect4::engine
