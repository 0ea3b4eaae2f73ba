// The review of a whole game: a verdict on each move, and the moments that decided it.
#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "base/progress.hpp"
#include "connect4/review/coach.hpp"

namespace sobremesa::connect4 {

/// A game, move by move.
struct Review {
    std::vector<Verdict> moves;  ///< One for each disc, in order.
    /// Indexes of the moves that decided the game, in order: its worst errors, three at most. If there are fewer than
    /// two, the winner's key moves make them up, so a game that nobody has won may have fewer.
    std::vector<int> moments;

    bool operator==(const Review&) const = default;
};

/// The review of a game, finished or not, or nothing if `stop` cuts it short. It takes a few seconds on one thread, and
/// is always the same for the same game. `progress` is called after each move.
/// Throws std::invalid_argument if a move is illegal.
[[nodiscard]] std::optional<Review> review(Size size, std::span<const int> moves, const Progress& progress = {},
                                           const std::stop_token& stop = {});

}  // namespace sobremesa::connect4
