// Long lists in a terminal, a part at a time.
#pragma once

#include <vector>

#include "console/screen.hpp"

namespace sobremesa::console {

/// How many games of a history, or players of the standings, are listed at once.
inline constexpr int lines_at_once = 40;

/// Drops the game that a page has beyond those, and says how to list it and those before it.
template <class Entry>
void offer_older(const Screen& screen, std::vector<Entry>& games) {
    if (std::ssize(games) <= lines_at_once) return;
    games.pop_back();
    screen.say({"history.older", {{"id", games.back().id}}}, Style::faint);
}

}  // namespace sobremesa::console
