// What the filled cells of a sheet tell of the order in which its players take their turns.
#pragma once

#include <optional>
#include <vector>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// Whether nobody has had two turns more than somebody else.
[[nodiscard]] bool are_turns_even(const Sheet& sheet);

/// The players with the most open rows, one of whom is to move.
[[nodiscard]] std::vector<int> players_due(const Sheet& sheet);

/// Who is to move if the turn goes round the columns, from whichever began: the first, if all are level. Nothing if
/// those who are due do not sit side by side, since it cannot have gone that way.
[[nodiscard]] std::optional<int> mover_by_columns(const Sheet& sheet);

/// An order of play that leaves `mover`, who is due, to move: those who have played this round, and then the others.
/// It keeps to the columns as far as it can.
[[nodiscard]] std::vector<int> order_for_mover(const Sheet& sheet, int mover);

}  // namespace sobremesa::generala
