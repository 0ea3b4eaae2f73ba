// What the page shows of Conecta 4. A side is 0 for X, the nick's owner, and 1 for O.
#pragma once

#include "sessions/connect4/coach.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// A board: its discs in the order of play, the winning ones, the columns with room and the side to move.
[[nodiscard]] storage::Json board_page(const storage::Replay& game, const Catalogue& catalogue);

/// A game at a table: its board, its settings and how it ended.
[[nodiscard]] storage::Json game_page(const sessions::Connect4Session& session, const Catalogue& catalogue);

/// A player's settings and statistics.
[[nodiscard]] storage::Json player_page(const sessions::Connect4Player& player, const Catalogue& catalogue);

/// The player's games whose numbers are below `before`, or else the newest, and the trends over them.
[[nodiscard]] storage::Json history_page(const sessions::Connect4Player& player, std::optional<int> before,
                                         const Catalogue& catalogue);

/// The verdict on each playable column.
[[nodiscard]] storage::Json analysis_page(const connect4::Position& position, const connect4::Analysis& analysis,
                                          const Catalogue& catalogue);

/// Each move's grade and sentence, with X's prospects after it, and the moves that decided the game.
[[nodiscard]] storage::Json review_page(const sessions::Connect4Review& review, const Catalogue& catalogue);

}  // namespace sobremesa::views
