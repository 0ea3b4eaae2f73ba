// The standings of Generala as data, and a game's result as a text to share.
#pragma once

#include <span>
#include <string>

#include "sessions/generala/standings.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The standings: each player's `name`, `games`, `won`, `average`, `tied`, `best`, `generalas` and `rivals`.
[[nodiscard]] storage::Json standings_json(std::span<const sessions::GeneralaStanding> standings,
                                           const Catalogue& catalogue);

/// A game's date, its players by their places, its rules and how it ended, in lines that a chat can show.
[[nodiscard]] std::string result_text(const storage::GeneralaRecord& record, const Catalogue& catalogue);

}  // namespace sobremesa::views
