// The ladder of rivals, and how far up it a player has come.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "storage/rated_games.hpp"

namespace sobremesa::sessions {

/// A rival of the ladder.
struct Rung {
    std::string_view face;  ///< Which animal it is.
    int rating;
};

/// The rivals, weakest first. The last is at the top of the scale on every board.
inline constexpr std::array<Rung, 12> rungs{{{"chick", 0},
                                             {"frog", 150},
                                             {"mouse", 300},
                                             {"rabbit", 450},
                                             {"pig", 600},
                                             {"cat", 800},
                                             {"panda", 1000},
                                             {"monkey", 1200},
                                             {"fox", 1400},
                                             {"lion", 1600},
                                             {"owl", 1800},
                                             {"dragon", 3000}}};

/// The index of the rung that a rival with this rating, from 0 up, has reached.
[[nodiscard]] int rung_of(int rating);

/// Whether each rung's rival has been beaten in a game that counted.
[[nodiscard]] std::array<bool, rungs.size()> beaten_rungs(const storage::RatedGames& rated);

/// The rung to try next: the one above the highest that has been beaten, or else the lowest that is left, if any is.
[[nodiscard]] std::optional<int> next_rung(const storage::RatedGames& rated);

/// What one game did for a player.
struct RatingChange {
    int before;
    int after;
    bool is_first_win;  ///< Against the rival of that rung.
};

/// What the game with this id did; nothing if it has not counted.
[[nodiscard]] std::optional<RatingChange> change_by(const storage::RatedGames& rated, std::string_view id);

}  // namespace sobremesa::sessions
