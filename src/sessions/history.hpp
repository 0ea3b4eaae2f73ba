// What the histories of both games share: which games they list, and whether a player is getting better.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "players/game_shelf.hpp"

namespace sobremesa::sessions {

using players::HistoryPage;
using players::Numbered;

/// The games, but for the tables that were only opened.
template <class Record>
[[nodiscard]] std::vector<Numbered<Record>> without_unplayed(std::vector<Numbered<Record>> games) {
    std::erase_if(games, [](const Numbered<Record>& game) { return game.record.is_unplayed(); });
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
