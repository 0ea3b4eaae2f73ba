// What the page shows of the rivals with a rating, and of the player's own.
#pragma once

#include "sessions/connect4/player.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// The name of the rival with this rating, which is its rung's.
[[nodiscard]] Message rival_name(int rating);

/// A game's rival: its `name`, `face` and `rating`, whether it is `adaptive`, and whether the game `counts` for the
/// player's rating. Null against a level or a person.
[[nodiscard]] storage::Json rival_page(const storage::Connect4Record& record, const Catalogue& catalogue);

/// What a finished game against such a rival did to the rating: `before` and `after`, which are null if it did not
/// count, whether it was the `first_win` on that rung, and a `text`. Null for any other game.
[[nodiscard]] storage::Json rating_news_page(const sessions::Connect4Session& session, const Catalogue& catalogue);

/// A player's `rating`, its `best`, its latest `course`, the `fitting` rival and the `rivals` of the ladder.
[[nodiscard]] storage::Json ladder_page(const sessions::Connect4Player& player, const Catalogue& catalogue);

}  // namespace sobremesa::views
