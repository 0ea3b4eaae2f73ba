// What the histories of both games share: reading a shelf, and telling whether a player is getting better.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "players/game_shelf.hpp"

namespace sobremesa::sessions {

/// A saved game and its number.
template <class Record>
struct Numbered {
    int id;
    Record record;
};

/// The games with these numbers, as `read` decodes them. One that cannot be read is left out, with a warning.
template <class Record>
[[nodiscard]] std::vector<Numbered<Record>> read_games(const players::DataDir& dir, const players::GameShelf& shelf,
                                                       std::span<const int> ids,
                                                       Record (*read)(const players::ShelvedGame&)) {
    std::vector<Numbered<Record>> games;
    for (const int id : ids) {
        dir.attempt([&] {
            if (const auto saved = shelf.find(id)) games.push_back({id, read(*saved)});
        });
    }
    return games;
}

/// The average of some measure over a player's latest games, and over as many games before those.
struct Trend {
    int games;  ///< On each side.
    double before;
    double lately;
};

/// The trend of a measure given for each game, newest first, over up to ten games a side. It needs four games.
[[nodiscard]] std::optional<Trend> trend_of(std::span<const double> newest_first);

}  // namespace sobremesa::sessions
