// The search's measure of a position, for the side to move. Small ratings are estimates, in hundredths of log-odds.
// Ratings beyond `max_estimate` are forced wins and losses, and tell which disc of the game ends it at the latest.
#pragma once

#include <cmath>

namespace sobremesa::connect4::engine {

inline constexpr int rating_per_log_odds = 100;
inline constexpr int max_estimate = 2000;  ///< Estimates are held within this, each way.
inline constexpr int unbounded = 10000;    ///< Beyond every rating.

/// The rating of a win with the game's `disc`th disc: the sooner, the higher.
[[nodiscard]] constexpr int win_with(int disc) { return unbounded - disc; }

/// Whether the rating is a forced win or a forced loss.
[[nodiscard]] constexpr bool is_forced(int rating) { return rating > max_estimate || rating < -max_estimate; }

/// The disc that ends the game. For a rating that is not forced, it lies far beyond any game.
[[nodiscard]] constexpr int last_disc(int rating) { return unbounded - (rating > 0 ? rating : -rating); }

/// The chance of winning less the chance of losing, from -1 to 1.
[[nodiscard]] inline double expectation(int rating) { return std::tanh(0.5 * rating / rating_per_log_odds); }

}  // namespace sobremesa::connect4::engine
