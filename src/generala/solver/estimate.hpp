// An estimate of each player's share of the win, as if their final totals were independent.
//
// A player who ignores the others gets the totals of `Solitaire::odds`. One who knew beforehand what total would win
// would get it with the chance of `Solitaire::reach`. Real players learn it bit by bit, so the chance of each total
// is taken as a blend of the two.
#pragma once

#include <vector>

#include "generala/solver/turn_plan.hpp"

namespace sobremesa::generala {

/// The part of `reach` in the blend. Against perfect play for two, anything from 0.5 to 1 does nearly as well.
/// With 0, the shares are exactly those of players who go on to play for points.
inline constexpr double usual_reach_weight = 0.7;

/// The turn that is due on an unfinished sheet, with each ending worth the share that it leaves the player.
[[nodiscard]] TurnPlan estimate_turn(const Sheet& sheet, double reach_weight = usual_reach_weight);

/// Each player's share on an unfinished sheet.
[[nodiscard]] std::vector<double> estimate_shares(const Sheet& sheet);

}  // namespace sobremesa::generala
