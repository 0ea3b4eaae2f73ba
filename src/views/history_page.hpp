// A history as the page takes it: a part at a time, since a player may have any number of games.
#pragma once

#include "sessions/history.hpp"
#include "storage/json.hpp"
#include "views/phrases.hpp"

namespace sobremesa::views {

inline constexpr int games_per_page = 100;

/// The `history` lines of a page of games, the number of its last if there are `older` ones, and the `trends`.
template <class Entry>
[[nodiscard]] storage::Json history_part(const std::vector<Entry>& games, const auto& line_of,
                                         const std::vector<Message>& trends, const Catalogue& catalogue) {
    storage::Json lines = storage::Json::array();
    const bool has_older = std::ssize(games) > games_per_page;
    for (const Entry& game : std::span(games).first(games.size() - (has_older ? 1 : 0))) lines.push_back(line_of(game));
    return {{"history", lines},
            {"older", has_older ? storage::Json(games[games_per_page - 1].id) : storage::Json()},
            {"trends", in_words(trends, catalogue)}};
}

}  // namespace sobremesa::views
