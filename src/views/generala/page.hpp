// What the page shows of Generala. Players count from 0.
#pragma once

#include <span>

#include "sessions/generala/coach.hpp"
#include "sessions/generala/tutor.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The message with its options as a page tells them, not as a terminal takes them: "tirar 1 6" for "tirar 16", and
/// "anotar Póker" for "anotar P".
[[nodiscard]] Message spelled_out(Message message);

/// A sheet with its names and totals. With a throw, each open row of the player to move has the points on offer.
[[nodiscard]] storage::Json sheet_page(std::span<const storage::Seat> seats, const generala::Sheet& sheet,
                                       const std::optional<generala::Throw>& thrown, const Catalogue& catalogue);

/// A game at a table: its sheet, its dice, its settings and how it ended.
[[nodiscard]] storage::Json game_page(const storage::GeneralaRecord& record, const Catalogue& catalogue);

/// The best few options for these dice, in words and as data.
[[nodiscard]] storage::Json options_page(const sessions::RankedOptions& ranked, const generala::Dice& dice,
                                         const Catalogue& catalogue);

/// The tutor's lines on some turns: one for each choice, with its dice, and one for what the turn wrote.
[[nodiscard]] storage::Json explanation_page(std::span<const storage::Seat> seats,
                                             std::span<const sessions::ExplainedTurn> turns,
                                             const Catalogue& catalogue);

/// The games whose numbers are below `before`, or else the newest, and each person's trends over them.
[[nodiscard]] storage::Json history_page(const storage::DataDir& dir, std::optional<int> before,
                                         const Catalogue& catalogue);

/// A game turn by turn, with its grades, its luck and skill and the moments that decided it, where it has them.
[[nodiscard]] storage::Json review_page(const storage::GeneralaRecord& record, const sessions::GeneralaReview& review,
                                        const Catalogue& catalogue);

}  // namespace sobremesa::views
