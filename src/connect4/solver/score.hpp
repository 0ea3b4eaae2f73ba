// Scores. A score is for the player to move, with perfect play: 0 is a draw, a win with the game's Nth disc is
// 1 + (cells - N) / 2, and a loss is minus the rival's score. So the winner hurries and the loser holds out.
#pragma once

#include <algorithm>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// Beyond every score of every board.
inline constexpr int infinite_score = 63;

/// What is proved about a score: `lower <= score <= upper`.
struct Bounds {
    int lower = -infinite_score;
    int upper = infinite_score;

    /// Whether the score itself is known.
    [[nodiscard]] constexpr bool is_exact() const { return lower == upper; }
    /// Whether it is known if the score reaches `goal`.
    [[nodiscard]] constexpr bool decides(int goal) const { return lower >= goal || upper < goal; }
    /// The same facts from the other player's side.
    [[nodiscard]] constexpr Bounds operator-() const { return {-upper, -lower}; }
    /// What both prove together.
    [[nodiscard]] constexpr Bounds operator&(Bounds other) const {
        return {std::max(lower, other.lower), std::min(upper, other.upper)};
    }

    constexpr bool operator==(const Bounds&) const = default;
};

/// The winner's score when the game ends with its `disc`th disc.
[[nodiscard]] constexpr int score_of_win(Size size, int disc) { return 1 + (size.cells() - disc) / 2; }

/// The number of the disc that ends the game, if `position` has this score. A draw fills the board.
[[nodiscard]] int final_disc(const Position& position, int score);

/// How many more discs the winner plays, the last one included, if `position` has this score, which is not 0.
[[nodiscard]] int moves_to_win(const Position& position, int score);

}  // namespace sobremesa::connect4
