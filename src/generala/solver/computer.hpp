// The computer as a player. It sees the sheet and the dice on the table, and nothing else.
//
// Levels 1 to 4 play for points, and err as people do: they think too little of the rows that they use up, and
// misjudge close choices. Level 5 plays to win: perfectly against one rival, and as multiplayer.hpp says against
// several. Alone on a sheet, it plays for points.
#pragma once

#include "base/levels.hpp"
#include "base/random.hpp"
#include "generala/solver/table.hpp"

namespace sobremesa::generala {

/// The level that plays as well as the program can.
inline constexpr int perfect_level = highest_level;

/// Whether `choose` needs a table at this level and with this many players.
[[nodiscard]] constexpr bool needs_table(int level, int players) { return level == perfect_level && players == 2; }

/// What the computer, at a level from 1 to 5, does with its throw as the player to move on an unfinished sheet.
/// `random` decides its slips, and must not be what rolls the dice. `table` may be null unless `needs_table`.
/// Throws std::invalid_argument for another level, a finished sheet, a throw that is not valid or a missing table.
[[nodiscard]] Choice choose(int level, const Sheet& sheet, const Throw& thrown, Random& random, const Table* table);

}  // namespace sobremesa::generala
