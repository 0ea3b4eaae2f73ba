// Reading a player's rated games as a climb.
#include "sessions/connect4/ladder.hpp"

#include <algorithm>

namespace sobremesa::sessions {

int rung_of(int rating) {
    return static_cast<int>(std::ranges::upper_bound(rungs, rating, {}, &Rung::rating) - rungs.begin()) - 1;
}

std::array<bool, rungs.size()> beaten_rungs(const storage::RatedGames& rated) {
    std::array<bool, rungs.size()> beaten{};
    for (const storage::RatedGame& game : rated.games) {
        if (game.is_won()) beaten.at(rung_of(game.rival)) = true;
    }
    return beaten;
}

std::optional<int> next_rung(const storage::RatedGames& rated) {
    const auto beaten = beaten_rungs(rated);
    const auto above = std::ranges::find(beaten.rbegin(), beaten.rend(), true).base() - beaten.begin();
    const auto next = beaten.back() ? std::ranges::find(beaten, false) - beaten.begin() : above;
    return next < std::ssize(rungs) ? std::optional(static_cast<int>(next)) : std::nullopt;
}

std::optional<RatingChange> change_by(const storage::RatedGames& rated, std::string_view id) {
    const auto game = std::ranges::find(rated.games, id, &storage::RatedGame::id);
    if (game == rated.games.end()) return std::nullopt;
    const auto beat_the_same = [&](const storage::RatedGame& other) {
        return other.is_won() && rung_of(other.rival) == rung_of(game->rival);
    };
    const std::vector<storage::PlayerRating> course = rated.course();
    const auto index = std::distance(rated.games.begin(), game);
    return RatingChange{course[index].value(), course[index + 1].value(),
                        std::ranges::find_if(rated.games, beat_the_same) == game};
}

}  // namespace sobremesa::sessions
