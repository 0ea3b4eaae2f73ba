// A player's rating against the computer, on the scale of its rivals. It is worked out from the games that have
// counted, so devices that have the same ones agree on it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/clock.hpp"

namespace sobremesa::storage {

/// The rating of a player with no game yet.
inline constexpr int newcomers_rating = 200;
/// No stored rival has a higher rating.
inline constexpr int highest_stored_rating = 9999;

/// A game that has counted.
struct RatedGame {
    Stamp time = 0;  ///< When it ended.
    std::string id;  ///< The game's own, for life.
    int rival = 0;   ///< The rival's rating.
    int halves = 0;  ///< The player's score in half points: 0 for a loss, 1 for a draw and 2 for a win.

    /// Whether the player won.
    [[nodiscard]] bool is_won() const { return halves == 2; }

    auto operator<=>(const RatedGame&) const = default;
};

/// A rating, and how much is known of it.
class PlayerRating {
public:
    /// The rating, from 0 up.
    [[nodiscard]] int value() const { return value_; }
    /// The rating of the rival who suits the player. It is lower for a player who often draws, who should still win
    /// half the games.
    [[nodiscard]] int fitting_rival() const;
    /// Moves it by Elo's rule after a game, in long steps at first. A foregone result does not shorten them.
    void count(int rival, int halves);

private:
    int value_ = newcomers_rating;
    double evidence_ = 0;    ///< What the games so far have told, in games between equals.
    double draw_share_ = 0;  ///< Of the latest games.
};

/// The games of a player that have counted.
struct RatedGames {
    std::set<RatedGame> games;  ///< Oldest first.

    /// The rating before each game, and last the one after them all.
    [[nodiscard]] std::vector<PlayerRating> course() const;
    /// Notes a game that has just ended, unless it has counted already.
    void note(const std::string& id, int rival, int halves);
    /// Adds all that the other has. Of a game that was ended on both devices, the first ending counts.
    void merge(const RatedGames& other);

    bool operator==(const RatedGames&) const = default;
};

}  // namespace sobremesa::storage
