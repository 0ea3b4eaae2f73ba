// Long lists in a terminal, a part at a time.
#pragma once

#include <optional>
#include <vector>

#include "console/screen.hpp"
#include "sessions/history.hpp"

namespace sobremesa::console {

/// How many games of a history, or players of the standings, are listed at once.
inline constexpr int lines_at_once = 40;

/// The page of games that are older than game `before`, or else of the newest, and one more if there is one.
[[nodiscard]] inline sessions::HistoryPage games_before(std::optional<int> before) {
    return {lines_at_once + 1, before.value_or(sessions::HistoryPage().before)};
}

/// Drops that one more, and says how to list it and those before it.
template <class Entry>
void offer_older(const Screen& screen, std::vector<Entry>& games) {
    if (std::ssize(games) <= lines_at_once) return;
    games.pop_back();
    screen.say({"history.older", {{"id", games.back().id}}}, Style::faint);
}

}  // namespace sobremesa::console
