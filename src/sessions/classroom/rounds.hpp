// What follows from a competition's rounds so far: the standings, and the pairs of the next one.
#pragma once

#include "sessions/classroom/competition.hpp"

namespace sobremesa::sessions {

inline constexpr int points_for_win = 3;  ///< A draw gives 1.

/// How somebody has done in a competition.
struct Placing {
    Competitor who;
    int place = 0;  ///< From 1. Those who tie share it.
    int won = 0;
    int drawn = 0;
    int lost = 0;
    int points = 0;
    int tie_break = 0;  ///< The points of those whom they have beaten.
    int reached = 0;    ///< In a knock-out, the last round that they have come to, from 1.
    int paired = 0;     ///< In how many rounds they have had a rival.
    int lead = 0;       ///< How many more of those they have begun than not.
};

/// Everybody, best first: by the round reached in a knock-out, and otherwise by points and then the tie-break.
[[nodiscard]] std::vector<Placing> placings_in(const Competition& competition);

/// The deed that pairs the next round among those who are present; nothing while one is under way, or if no two of
/// them may meet. A bye goes to whoever has played most.
[[nodiscard]] std::optional<storage::Deed> next_round(const Competition& competition);

/// Whether the teacher has ended it, or it has begun and nothing is left to play among those who are present.
[[nodiscard]] bool is_decided(const Competition& competition);

}  // namespace sobremesa::sessions
