// The rival who follows a player's rating lets weak and strong players win about half their games.
#include <gtest/gtest.h>

#include "connect4/engine/casual.hpp"
#include "connect4/engine/scale.hpp"
#include "storage/rated_games.hpp"

namespace sobremesa::sessions {
namespace {

/// The half points of a level, or of random play for 0, who begins a game on 7x6 against a rating.
int halves_against(int level, int rating, Random& random) {
    connect4::Position position({7, 6});
    while (!position.is_over()) {
        const bool is_rivals = position.player_to_move() == 1;
        position = position.after(is_rivals || level == 0 ? rated_move(position, is_rivals ? rating : 0, random)
                                                          : connect4::engine::casual_move(position, level, random));
    }
    return position.winner() ? 2 - 2 * *position.winner() : 1;
}

TEST(FittingRival, LetsAnyPlayerWinAboutHalfAfterTenGames) {
    Random random(1);
    for (const int level : {0, 1, 3}) {
        storage::PlayerRating rating;
        int wins = 0;
        for (int game = -10; game < 200; ++game) {
            const int rival = rating.fitting_rival();
            const int halves = halves_against(level, rival, random);
            rating.count(rival, halves);
            if (game >= 0 && halves == 2) ++wins;
        }
        EXPECT_NEAR(wins, 100, 20) << level;
    }
}

}  // namespace
}  // namespace sobremesa::sessions
