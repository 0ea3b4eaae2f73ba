// Whether a line's game is its first word, or all of it.
#include "connect4/positions/game_line.hpp"

#include <gmock/gmock.h>

namespace sobremesa::connect4 {
namespace {

TEST(GameLine, ScoresAndRemarksLeaveTheFirstWord) {
    for (const char* line : {"3342",
                             "3342 -2",
                             "3342 2",
                             "3342 12 a remark",
                             "3342 a remark",
                             "3342 # 3 4",
                             "3342 win",
                             "3 win 0 5",
                             "3342 seen in 2026",
                             "3 a remark # 4",
                             "3342 ?",
                             "3342 2 1234 56",
                             "3342 2 0 0",
                             "3342 2 1 2 x -3 0 0 1",
                             "3342 2 1 2 0 0 0 0 1",
                             "3342 2 1 2 0 0 0 0 1 500 20",
                             "3 -1",
                             "- 1",
                             "2 0 0 00",
                             "3 1 1 1 -1 0 0 0 0",
                             "55 1 0 0 0 1 0 0 -2"}) {
        EXPECT_EQ(split_game_line(line, {7, 6}).kind, GameLine::Kind::first_word) << line;
    }
}

TEST(GameLine, EvenGroupsAreTheWholeGame) {
    for (const char* line :
         {"33 42", "33\t42", "3 3 4 2 -2", "3 3 4 2 a remark", "33 42 -2", "3 3-4-2 -2", "3 - 3 - 4 - 2 -2"}) {
        const GameLine game = split_game_line(line, {7, 6});
        EXPECT_EQ(game.kind, GameLine::Kind::whole) << line;
        EXPECT_EQ(game.whole, "3342") << line;
    }
}

TEST(GameLine, SomeShapesCouldBeEither) {
    using enum GameLine::Kind;
    EXPECT_EQ(split_game_line("3 3 4 2", {7, 6}).kind, whole_or_score);
    for (const char* line : {"3 3", "33 12", "33 4 2 1", "- 3 3 4"})
        EXPECT_EQ(split_game_line(line, {7, 6}).kind, score_or_slip) << line;
    for (const char* line :
         {"3342 015", "33 4 2", "- 3342", "3342 2024 final", "3 3 4 x 2", "3 (X) 3 (O) 4 (X)", "3342 then 5"})
        EXPECT_EQ(split_game_line(line, {7, 6}).kind, unclear) << line;
}

}  // namespace
}  // namespace sobremesa::connect4
