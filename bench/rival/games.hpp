// Games between the computer's players, which depend on no clock.
#pragma once

#include <functional>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4::rival_bench {

/// Whoever chooses a column.
using Mover = std::function<int(const Position&, Random&)>;

/// The rival with this rating.
[[nodiscard]] Mover rated(int rating);

/// A level, for one board. Level 0 plays at random, and level 5 has 60,000 nodes a move, as in `match --time 20`.
[[nodiscard]] Mover at_level(int level, Size size);

/// The half points that `first`, who is to move, takes from `second` when they play `position` out.
[[nodiscard]] int halves_from(Position position, const Mover& first, const Mover& second, Random& random);

/// A share of the points.
struct MatchScore {
    double mean;
    double margin;  ///< Half the width of its 95% interval.
};

/// The score of `player` when some `pairs` of random openings of three discs are played from both sides, as in `match`.
[[nodiscard]] MatchScore match_score(Size size, const Mover& player, const Mover& rival, int pairs, Random& random);

}  // namespace sobremesa::connect4::rival_bench
