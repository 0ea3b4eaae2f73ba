// Play of any skill from random to level 5, as a row of stages. Between two stages, each turn is played at one or the
// other, as attention comes and goes. Every stage plays the best that it sees, and none uses a clock or keeps a table.
#pragma once

#include <stop_token>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4::engine {

/// The skill from one stage to the next. Stage 0 plays at random, and stages 1 to 4 are those levels.
inline constexpr int skill_per_stage = 100;
/// Up to this skill, which is level 4's, a move takes a few milliseconds at most.
inline constexpr int highest_casual_skill = 4 * skill_per_stage;
/// The skill of level 5's own method, with about the work that it does in its second.
inline constexpr int highest_skill = 10 * skill_per_stage;

/// The column that somebody with a `skill` from 0 to the highest picks in a game that is not over. Unless it is told to
/// `stop`, that follows from the position and `random` alone.
[[nodiscard]] int skilled_move(const Position& position, int skill, Random& random, const std::stop_token& stop = {});

}  // namespace sobremesa::connect4::engine
