// The computer's levels, as the saved games of both kinds record them.
#pragma once

namespace sobremesa::players {

inline constexpr int person = 0;  ///< In place of a level: a person plays.
inline constexpr int lowest_level = 1;
inline constexpr int default_level = 3;
inline constexpr int highest_level = 5;

/// Whether the computer has this level.
[[nodiscard]] constexpr bool is_level(int level) { return level >= lowest_level && level <= highest_level; }

}  // namespace sobremesa::players
