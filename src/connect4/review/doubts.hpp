// Where more work is most likely to change a review. A position is worth the better of the move played, which is worth
// the next position, and its best alternative. So every value of a game rests on some alternative, at that move or a
// later one, and only alternatives need testing:
//
//     move          7       8       9
//     played      -0.6 <-  0.6 <- -0.7
//     alternative -0.2     0.3    -0.6     Move 7 gives away 0.4, if its own alternative and that of move 9 are right.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "connect4/review/turning_point.hpp"

namespace sobremesa::connect4 {

/// The index of the move whose alternatives most repay a test, given the analysis before each move and what its test
/// `costs`. None if no verdict rests on an estimate.
[[nodiscard]] std::optional<int> most_in_doubt(const PlayedGame& game, std::span<const Analysis> analyses,
                                               std::span<const std::uint64_t> costs);

}  // namespace sobremesa::connect4
