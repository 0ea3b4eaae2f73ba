// How each player of Generala has done over all the finished games.
#pragma once

#include <vector>

#include "sessions/generala/history.hpp"

namespace sobremesa::sessions {

/// One player against another, in the games that they shared.
struct Rivalry {
    Person rival;
    int ahead = 0;   ///< How often the player finished above the rival...
    int behind = 0;  ///< ...and below.
    int level = 0;   ///< How often they tied.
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
    int withdrawn = 0;  ///< Games that went on without the player.
    int place = 0;      ///< From 1, and equal for those whom nothing parts.

    /// The points of a game, on average.
    [[nodiscard]] double average() const { return static_cast<double>(points) / games; }
};

/// Each seat's place in a game, from 1, equal for those who tie. The winners come first, and whoever gave up last.
[[nodiscard]] std::vector<int> places_in(const generala::Game& game);

/// The standings over a directory's finished games: by wins, then by first places shared, then by fewer games for
/// those, then by average. Practice is left out, and so is a sheet of a game that is there too.
[[nodiscard]] std::vector<GeneralaStanding> standings_in(const storage::DataDir& dir);

/// The first lines of some standings, `most` at most, with only the rivalries among those players.
[[nodiscard]] std::vector<GeneralaStanding> leaders_of(std::vector<GeneralaStanding> standings, int most);

/// The number of the saved game that ended with the same scores as a finished sheet, if one did. Who sat at
/// it counts only if it has too few scores to tell one evening from another.
[[nodiscard]] std::optional<int> game_with_sheet(const storage::DataDir& dir, const storage::GeneralaRecord& sheet);

/// Adds the game of a finished sheet to the history and the standings, and returns its number. If it is there already,
/// that is the number. Throws a Failure if it cannot be saved.
[[nodiscard]] int add_finished_sheet(const storage::DataDir& dir, storage::GeneralaRecord record);

}  // namespace sobremesa::sessions
