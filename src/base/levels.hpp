// The computer's levels, which are the same in both games.
#pragma once

namespace sobremesa {

inline constexpr int lowest_level = 1;
inline constexpr int default_level = 3;
inline constexpr int highest_level = 5;

/// Whether the computer has this level.
[[nodiscard]] constexpr bool is_level(int level) { return level >= lowest_level && level <= highest_level; }

}  // namespace sobremesa
