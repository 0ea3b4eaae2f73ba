// A history as the page takes it: a part at a time, since a player may have any number of games.
#pragma once

#include "players/stored_json.hpp"
#include "sessions/history.hpp"

namespace sobremesa::views {

inline constexpr int games_per_page = 100;

/// The page of games whose numbers are below `before`, or else of the newest.
[[nodiscard]] inline sessions::HistoryPage page_before(std::optional<int> before) {
    return {games_per_page, before.value_or(sessions::HistoryPage().before)};
}

/// The `history` lines of some games, and the number below which `older` ones lie, if any do. `fetch` reads a
/// HistoryPage of the same history.
template <class Entry>
[[nodiscard]] players::Json history_part(const std::vector<Entry>& games, const auto& line_of, const auto& fetch) {
    players::Json lines = players::Json::array();
    for (const Entry& game : games) lines.push_back(line_of(game));
    const int oldest = games.empty() ? 1 : games.back().id;
    const bool has_older = oldest > 1 && (std::ssize(games) == games_per_page || !fetch(page_before(oldest)).empty());
    return {{"history", lines}, {"older", has_older ? players::Json(oldest) : players::Json()}};
}

}  // namespace sobremesa::views
