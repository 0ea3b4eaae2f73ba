// Conecta 4's statistics, analyses and reviews as JSON, and its ranking for a spreadsheet.
#pragma once

#include <span>
#include <string>

#include "connect4/engine/analysis.hpp"
#include "sessions/connect4/coach.hpp"
#include "storage/connect4/ranking.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// One player's statistics.
[[nodiscard]] storage::Json standing_json(const storage::Standing& standing);

/// Players' statistics as CSV with a header, in which every nick stays text.
[[nodiscard]] std::string standings_csv(std::span<const storage::Standing> standings);

/// Each column's score or estimate. The leftmost column is written `first_column`.
[[nodiscard]] storage::Json analysis_json(const connect4::Analysis& analysis, int first_column);

/// The verdict on each move of a game. Players count from 1.
[[nodiscard]] storage::Json review_json(const sessions::Connect4Review& review, const Catalogue& catalogue,
                                        int first_column);

}  // namespace sobremesa::views
