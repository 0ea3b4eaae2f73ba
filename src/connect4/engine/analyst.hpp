// Values every column of a position: the search estimates them, and the solver proves what it can.
#pragma once

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/thinker.hpp"

namespace sobremesa::connect4::engine {

/// The analysis of a game that is not over.
[[nodiscard]] Analysis analyze(Thinker& thinker, const Position& position, Allowance allowance);

}  // namespace sobremesa::connect4::engine
