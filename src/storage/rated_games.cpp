// Elo's rule, with steps that shorten as a player's strength becomes known.
#include "storage/rated_games.hpp"

#include <algorithm>
#include <cmath>

namespace sobremesa::storage {

int PlayerRating::fitting_rival() const {
    // To win half the games while drawing a share of them takes a score of a half, and half that share.
    constexpr double points_per_draw_share = 400;
    // No rating falls below 0, so those near it are too high on average.
    const int near_zero = std::max(0, 60 - value_ / 5);
    return std::max(0, value_ - near_zero - static_cast<int>(std::lround(points_per_draw_share * draw_share_)));
}

void PlayerRating::count(int rival, int halves) {
    constexpr double first_step = 600;
    constexpr double shortest_step = 48;
    constexpr double games_to_halve_it = 4;
    constexpr double games_remembered = 12;
    const double expected = 1 / (1 + std::pow(10.0, (rival - value_) / 400.0));
    const double step = std::max(shortest_step, first_step / (1 + evidence_ / games_to_halve_it));
    value_ =
        std::clamp(value_ + static_cast<int>(std::lround(step * (halves / 2.0 - expected))), 0, highest_stored_rating);
    evidence_ += 4 * expected * (1 - expected);
    draw_share_ += ((halves == 1 ? 1 : 0) - draw_share_) / games_remembered;
}

std::vector<PlayerRating> RatedGames::course() const {
    std::vector<PlayerRating> ratings(1);
    for (PlayerRating rating; const RatedGame& game : games) {
        rating.count(game.rival, game.halves);
        ratings.push_back(rating);
    }
    return ratings;
}

void RatedGames::note(const std::string& id, int rival, int halves) {
    if (std::ranges::find(games, id, &RatedGame::id) != games.end()) return;
    games.insert({stamp_after(games.empty() ? 0 : games.rbegin()->time), id, rival, halves});
}

void RatedGames::merge(const RatedGames& other) {
    games.insert(other.games.begin(), other.games.end());
    std::set<std::string> seen;
    for (auto game = games.begin(); game != games.end();)
        game = seen.insert(game->id).second ? std::next(game) : games.erase(game);
}

}  // namespace sobremesa::storage
