// The adviser for a player who ignores the others and wants the most points. It is exact, and needs no table on
// disk: a column has at most 3,072 states. A Generala Real counts only for its points.
#pragma once

#include <vector>

#include "generala/rules/sheet.hpp"
#include "generala/solver/turn_plan.hpp"

namespace sobremesa::generala {

/// The total that the player can expect at the end, by playing for points from the start of a turn.
[[nodiscard]] double expected_total(const Sheet& sheet, int player);

/// The options of the player to move, best first, with any number of players. A value is an expected final total.
/// Throws std::invalid_argument for a finished sheet or a throw that is not valid.
[[nodiscard]] std::vector<Option> options_for_points(const Sheet& sheet, const Throw& thrown);

/// The turn of a player who counts the points of this turn in full, and those still to come times `foresight`.
[[nodiscard]] TurnPlan plan_for_points(Column column, Rules rules, float foresight = 1);

/// Expected points that differ by less than this differ by rounding alone.
inline constexpr double points_noise = 2e-4;

}  // namespace sobremesa::generala
