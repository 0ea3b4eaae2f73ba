// Level 5. The search proposes a column, and the solver, where it can, confirms it or finds a better one.
#pragma once

#include "connect4/engine/searchers.hpp"

namespace sobremesa::connect4::engine {

/// The best column that the limits let it find in a game that is not over: the quickest win, or the hardest defence.
[[nodiscard]] int master_move(Searchers& searchers, const Position& position, Limits limits);

}  // namespace sobremesa::connect4::engine
