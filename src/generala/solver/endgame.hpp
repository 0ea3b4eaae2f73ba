// The last turns of a game of any number of players, solved exactly by max^n: a state is worth a share to each
// player, and whoever is to move makes their own as large as it can be.
#pragma once

#include <optional>
#include <vector>

#include "generala/solver/turn_plan.hpp"

namespace sobremesa::generala {

/// A sheet, solved.
struct SolvedEndgame {
    TurnPlan turn;               ///< The turn that is due.
    std::vector<double> shares;  ///< Each player's, before it.
};

/// Solves an unfinished sheet in its last round, or before it if that takes few states. The limit is a count and not
/// a time, so the answer is the same on every machine.
[[nodiscard]] std::optional<SolvedEndgame> solve_endgame(const Sheet& sheet);

}  // namespace sobremesa::generala
