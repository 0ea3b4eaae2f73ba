// What the course "Gana al nivel 5" and the explorer of openings say and show.
#pragma once

#include "sessions/connect4/openings.hpp"
#include "sessions/connect4/path.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"
#include "views/connect4/reasons.hpp"

namespace sobremesa::views {

/// A move of the course with its reason, and the line and the cells that show it.
[[nodiscard]] Remark taught_remark(const sessions::TaughtMove& move);

/// What is wrong with a column that the course does not play, and where to look for the one that it does.
[[nodiscard]] Message stray_sentence(const sessions::TaughtMove& move, int column, bool still_wins);

/// What a chapter is called.
[[nodiscard]] Message chapter_title(int chapter);

/// The course's introduction, its rules, and each chapter with a player's progress.
[[nodiscard]] storage::Json path_page(const sessions::RoutineBook& book, const Catalogue& catalogue);

/// A chapter's title and text, and the board and the remark of its card number `card`, from 1, which teaches `move`.
[[nodiscard]] storage::Json card_page(int chapter, int card, const sessions::TaughtMove& move,
                                      const Catalogue& catalogue);

/// What the explorer says of the position of `game`: its name, the course's word on it, and each branch.
[[nodiscard]] storage::Json opening_page(const storage::Replay& game, const sessions::Opening& opening,
                                         const std::optional<sessions::TaughtMove>& move, const Catalogue& catalogue);

}  // namespace sobremesa::views
