// How each player of Generala has done over all the finished games.
#pragma once

#include <span>
#include <vector>

#include "sessions/generala/history.hpp"

namespace sobremesa::sessions {

/// One player against another, in the games that they shared.
struct Rivalry {
    Person rival;
    int ahead = 0;   ///< How often the player finished above the rival...
    int behind = 0;  ///< ...and below.
};

/// One player's line.
struct GeneralaStanding {
    Person who;
    int games = 0;
    int won = 0;     ///< Alone in first place.
    int tied = 0;    ///< First with others.
    int points = 0;  ///< In all the games together.
    int best = 0;
    int generalas = 0;  ///< Scored in G or GD.
    std::vector<Rivalry> rivals;

    /// The points of a game, on average.
    [[nodiscard]] double average() const { return static_cast<double>(points) / games; }
};

/// Each seat's place in a game, from 1, equal for those who tie. The winners come first, and whoever gave up last.
[[nodiscard]] std::vector<int> places_in(const generala::Game& game);

/// The standings over the finished ones of these games, which come newest first: by wins, then by fewer games for
/// them, then by average.
[[nodiscard]] std::vector<GeneralaStanding> standings_of(std::span<const GeneralaEntry> games);

}  // namespace sobremesa::sessions
