// Who plays a side, as the saved games of both kinds record it: one of the computer's levels, or a person.
#pragma once

#include "base/levels.hpp"

namespace sobremesa::storage {

inline constexpr int person = 0;  ///< In place of a level: a person plays.

using sobremesa::default_level;
using sobremesa::highest_level;
using sobremesa::is_level;
using sobremesa::lowest_level;

/// Whether somebody can play at this level: a person, or the computer.
[[nodiscard]] constexpr bool is_player(int level) { return level == person || is_level(level); }

}  // namespace sobremesa::storage
