// The course of a turn and of a game.
#include "generala/rules/game.hpp"

#include <stdexcept>

#include <gmock/gmock.h>

namespace sobremesa::generala {
namespace {

using ::testing::ElementsAre;

/// The dice that the digits name.
Dice dice(std::string_view digits) { return parse_dice(digits).value(); }

TEST(Game, ATurnHasThreeRollsAndLosesItsBonusAfterTheFirst) {
    Game game;
    EXPECT_FALSE(game.score(Row::full));
    ASSERT_TRUE(game.roll(dice("22555")) && game.keep(dice("555")));
    EXPECT_FALSE(game.roll(dice("12345")));
    ASSERT_TRUE(game.roll(dice("14555")) && game.keep(dice("55")) && game.roll(dice("22555")));
    EXPECT_FALSE(game.keep(dice("555")));
    ASSERT_TRUE(game.score(Row::full));
    ASSERT_TRUE(game.roll(dice("22555")) && game.keep(dice("22555")));
    EXPECT_EQ(game.phase(), Phase::row);
    ASSERT_TRUE(game.score(Row::full));
    EXPECT_EQ(game.sheet().total(0), 30);
    EXPECT_EQ(game.sheet().total(1), 35);
    ASSERT_TRUE(game.roll(dice("22555")));
    EXPECT_FALSE(game.score(Row::full));
    EXPECT_FALSE(game.score(Row::doble));
}

TEST(Game, AGeneralaRealWinsAtOnceEvenIfGIsTakenAndCanBeUndone) {
    Game game;
    ASSERT_TRUE(game.write(Row::generala, 0) && game.write(Row::generala, 50) && game.write(Row::ones, 0) &&
                game.write(Row::poker, 45));
    const Game before = game;
    ASSERT_TRUE(game.roll(dice("11111")));
    EXPECT_EQ(game.phase(), Phase::over);
    EXPECT_EQ(game.sheet().cell(0, Row::generala), 80);
    EXPECT_THAT(game.sheet().winners(), ElementsAre(0));
    ASSERT_TRUE(game.undo());
    EXPECT_EQ(game, before);
}

TEST(Game, TheDobleNeedsAGeneralaFirst) {
    Game game({.doble = true});
    ASSERT_TRUE(game.write(Row::generala, 50));
    EXPECT_FALSE(game.write(Row::doble, 100));
    ASSERT_TRUE(game.join_turn({dice("66666"), 2}) && game.score(Row::doble));
    ASSERT_TRUE(game.join_turn({dice("66666"), 3}) && game.score(Row::doble));
    EXPECT_EQ(game.sheet().cell(0, Row::doble), 100);
    EXPECT_EQ(game.sheet().cell(1, Row::doble), 0);
    EXPECT_FALSE(game.correct(0, Row::generala, 0));
}

TEST(Game, ACorrectionThatEndsTheGameClearsTheTable) {
    Game game;
    ASSERT_TRUE(game.write(Row::generala, 50) && game.roll(dice("12346")) && game.keep(dice("12346")));
    ASSERT_TRUE(game.correct(0, Row::generala, generala_real_points));
    Game expected;
    ASSERT_TRUE(expected.write(Row::generala, generala_real_points));
    EXPECT_EQ(game, expected);
}

TEST(Game, ACorrectionForgetsOnlyTheDiceThatNoLongerGiveTheirScore) {
    Game game({.doble = true});
    ASSERT_TRUE(game.write(Row::generala, 0) && game.roll(dice("22555")) && game.score(Row::full));
    ASSERT_TRUE(game.roll(dice("16666")) && game.keep(dice("6666")) && game.roll(dice("66666")));
    ASSERT_TRUE(game.score(Row::doble) && game.roll(dice("12346")));
    ASSERT_TRUE(game.correct(0, Row::generala, 50));
    EXPECT_THAT(game.turns(), ElementsAre(Turn{0, {}, {}, Row::generala, 50},
                                          Turn{1, {dice("22555")}, {}, Row::full, 35}, Turn{0, {}, {}, Row::doble, 0}));
    EXPECT_EQ(game.thrown(), (Throw{dice("12346"), 1}));
}

TEST(Game, HasOneToTwelvePlayers) {
    for (const int players : {1, max_players}) EXPECT_EQ(Game({}, players).sheet().players(), players);
    for (const int players : {-1, 0, max_players + 1}) EXPECT_THROW(Game({}, players), std::invalid_argument);
}

TEST(Game, AFullSheetListsEveryLeader) {
    Game game({}, 3);
    for (const Row row : rows_of({})) {
        EXPECT_TRUE(game.sheet().winners().empty());
        for (int player = 0; player < 3; ++player)
            ASSERT_TRUE(game.write(row, row == Row::full && player != 1 ? 30 : 0));
    }
    EXPECT_THAT(game.sheet().winners(), ElementsAre(0, 2));
    EXPECT_FALSE(game.correct(1, Row::full, 35));
    ASSERT_TRUE(game.correct(4, Row::full, 35));
    EXPECT_THAT(game.sheet().winners(), ElementsAre(1));
}

}  // namespace
}  // namespace sobremesa::generala
