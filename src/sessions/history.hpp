// What the histories of both games share: which games they list, and whether a player is getting better.
#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "storage/game_shelf.hpp"

namespace sobremesa::sessions {

using storage::Numbered;

/// Which games of a history to take: by default, all.
struct HistoryPage {
    int count = std::numeric_limits<int>::max();   ///< How many, at most.
    int before = std::numeric_limits<int>::max();  ///< Only those that are older than the game with this number.
};

/// The page of so many `games` that are older than game `before`, or else of the newest, and one more if there is one.
[[nodiscard]] inline HistoryPage page_of(int games, std::optional<int> before) {
    return {games + 1, before.value_or(HistoryPage().before)};
}

/// A page of the games with these numbers, as `read_game` gives them, but for the tables that were only opened.
template <class Record>
[[nodiscard]] std::vector<Numbered<Record>> read_played(const storage::DataDir& dir, const storage::GameShelf& shelf,
                                                        std::span<const int> ids,
                                                        Record (*read)(const storage::ShelvedGame&),
                                                        HistoryPage page = {}) {
    std::vector<Numbered<Record>> games;
    const auto last_seen = std::ranges::find(ids, page.before);
    const auto first =
        last_seen != ids.end() ? last_seen + 1 : std::ranges::find_if(ids, [&](int id) { return id < page.before; });
    for (const int id : std::span(first, ids.end())) {
        if (std::ssize(games) == page.count) break;
        auto record = read_game(dir, shelf, id, read);
        if (record && !record->is_unplayed()) games.push_back({id, std::move(*record)});
    }
    return games;
}

/// The games by their dates, newest first. An earlier release may have numbered imported ones in any order.
template <class Record>
[[nodiscard]] std::vector<const Numbered<Record>*> by_date(const std::vector<Numbered<Record>>& games) {
    std::vector<const Numbered<Record>*> sorted;
    sorted.reserve(games.size());
    for (const Numbered<Record>& game : games) sorted.push_back(&game);
    std::ranges::stable_sort(sorted,
                             [](const auto* a, const auto* b) { return a->record.started > b->record.started; });
    return sorted;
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
