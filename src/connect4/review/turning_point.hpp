// Which move lost a game, given the values of all its positions.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "connect4/engine/analysis.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// A legal game, and who lost it, if anyone did.
struct PlayedGame {
    Size size;
    std::span<const int> moves;
    std::optional<int> loser;
};

/// The log-odds of winning that an estimate stands for. A proved result counts as very long odds.
[[nodiscard]] double log_odds_of(double estimate);

/// What an estimate is worth, from -1 to 1, when level 5 plays on for both sides. The network learnt from hasty games,
/// in which an advantage is often thrown away, so this is further from 0.
[[nodiscard]] double in_strong_hands(double estimate);

/// A move of the loser's that may have lost the game.
struct Suspect {
    int index;
    double left;  ///< What it left the loser in strong hands, counting a part of any later recovery.
};

/// The loser's moves since the loser was last clearly ahead or provably safe, given the analysis before each move. The
/// latest comes first.
[[nodiscard]] std::vector<Suspect> suspects_of(const PlayedGame& game, std::span<const Analysis> analyses);

/// The index of the suspect that gave away most, if any gave the game away.
[[nodiscard]] std::optional<int> turning_point(const PlayedGame& game, std::span<const Analysis> analyses);

}  // namespace sobremesa::connect4
