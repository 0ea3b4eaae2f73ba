// What the rival of any strength promises.
#include "connect4/engine/scale.hpp"

#include <gtest/gtest.h>

#include "base/levels.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4 {
namespace {

/// In how many of some `tries` a rival plays this column after these moves on 7x6.
int times_played(int rating, std::string_view moves, int column, int tries) {
    const Position position({7, 6}, parse_moves(moves).value());
    Random random(1);
    int times = 0;
    while (tries-- > 0) times += rated_move(position, rating, random) == column ? 1 : 0;
    return times;
}

TEST(RatedRival, PlaysAtRandomAtZeroEvenWithAFourInSight) {
    for (int column = 0; column < 7; ++column) EXPECT_NEAR(times_played(0, "010101", column, 1400), 200, 50);
}

TEST(RatedRival, ANoviceSeesItsOwnFourBeforeARivalsAndAColumnBeforeADiagonal) {
    const int own_column = times_played(300, "010102", 0, 1000);
    const int rivals_column = times_played(300, "01010", 0, 1000);
    const int rivals_diagonal = times_played(300, "01122326353", 3, 1000);
    EXPECT_GT(own_column, rivals_column + 50);
    EXPECT_GT(rivals_column, rivals_diagonal + 100);
    EXPECT_LT(own_column, 1000);
}

TEST(RatedRival, FromLevelTwoUpItTakesAWinAndNeverHandsOneOver) {
    Random random(2);
    for (const Size size : {Size{7, 6}, Size{10, 10}, Size{4, 9}}) {
        for (int rating = rating_of_level(2, size); rating < 1700; rating += 25) {
            const Position position(size, random_game(size, 12 + random.below(8), random));
            const Cells wins = position.immediate_threats(position.mover());
            const Cells right = wins != 0 ? wins : position.safe_moves();
            const Cells played = position.landing(rated_move(position, rating, random));
            EXPECT_TRUE((played & (right != 0 ? right : position.playable())) != 0) << rating;
        }
    }
}

TEST(RatedRival, FinishesGamesOnOddBoardsAtAnyRating) {
    Random random(3);
    for (const Size size : {Size{1, 1}, Size{1, 10}, Size{10, 1}, Size{4, 4}}) {
        for (const int rating : {0, 300, 1000, 1500, 1'000'000}) {
            for (Position position(size); !position.is_over();) {
                const int column = rated_move(position, rating, random);
                ASSERT_TRUE(position.can_play(column));
                position = position.after(column);
            }
        }
    }
}

TEST(RatedRival, TwoHundredPointsScoreAboutThreeQuarters) {
    constexpr int games = 300;
    Random random(4);
    for (const Size size : {Size{7, 6}, Size{10, 10}}) {
        for (const int weaker : {0, 300, 600}) {
            double points = 0;
            for (int game = 0; game < games; ++game) {
                Position position(size, random_game(size, 3, random));
                while (!position.is_over()) {
                    const int rating = weaker + (position.player_to_move() == game % 2 ? 200 : 0);
                    position = position.after(rated_move(position, rating, random));
                }
                points += position.winner() ? static_cast<double>(position.winner() == game % 2) : 0.5;
            }
            EXPECT_NEAR(points / games, 0.76, 0.08) << to_string(size) << " " << weaker;
        }
    }
}

TEST(RatedRival, TheLevelsRiseAlongTheScaleAndOnlyThoseAboveTheFourthThinkLong) {
    for (const Size size : {Size{4, 4}, Size{7, 6}, Size{9, 7}, Size{10, 10}}) {
        for (int level = lowest_level; level <= highest_level; ++level) {
            const int rating = rating_of_level(level, size);
            EXPECT_EQ(level_near(rating, size), level);
            EXPECT_EQ(thinks_long(rating, size), level == highest_level);
        }
        EXPECT_TRUE(thinks_long(rating_of_level(4, size) + 10, size));
    }
}

}  // namespace
}  // namespace sobremesa::connect4
