// The values of every position of a game, made to agree with each other. A first pass goes from the last move to the
// first, so that what is known of the end helps to judge what led to it. Hindsight flatters the columns that were not
// played, so the rest of the work tests those, most of all where the game turned.
#pragma once

#include <span>

#include "base/progress.hpp"
#include "connect4/review/study.hpp"

namespace sobremesa::connect4 {

/// A legal game, and who lost it, if anyone did.
struct PlayedGame {
    Size size;
    std::span<const int> moves;
    std::optional<int> loser;
};

/// The analysis before each move, in which the column played is worth exactly what the next position is. It takes
/// about `work`, and is empty if `stop` cuts it short.
[[nodiscard]] std::vector<Analysis> look_back(Study& study, const PlayedGame& game, std::uint64_t work,
                                              const Progress& progress, const std::stop_token& stop);

/// The index of the loser's move that gave away most for good, given those analyses, if any gave the game away.
[[nodiscard]] std::optional<int> turning_point(const PlayedGame& game, std::span<const Analysis> analyses);

}  // namespace sobremesa::connect4
