// What a text on a sheet claims: whom it names, with which points, and in which other words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "storage/generala/player_column.hpp"

namespace sobremesa::storage {

/// A text, taken apart.
struct Claim {
    std::vector<PlayerColumn*> named;  ///< In its order.
    PlayerColumn* subject = nullptr;   ///< Whoever follows a word for winning, or else the first.
    std::vector<int> points;           ///< Its numbers, but for those of dates, games and the like.
    bool has_sign = false;             ///< Some number is added or taken away, as in "+50".
    std::string words;                 ///< Its plain words, but for the names, with a space between them.
};

/// What a text claims of these players.
[[nodiscard]] Claim claim_in(std::string_view text, std::span<PlayerColumn> players);

}  // namespace sobremesa::storage
