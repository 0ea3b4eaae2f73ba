// Each finishing rule decides where it should, and sees no side of the board first.
#include "connect4/course/finishing.hpp"

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The rule that decides after some moves, and its columns.
std::string ruled(std::string_view moves) {
    const Ruling ruling = ruling_on(parse_moves(moves).value());
    return std::string(finishing_rule_names.at(static_cast<std::size_t>(ruling.rule))) + " " +
           to_string(ruling.columns);
}

TEST(FinishingRules, AreGoneThroughInOrder) {
    EXPECT_EQ(ruled("010101"), "win 0");
    EXPECT_EQ(ruled("016161"), "block 1");
    EXPECT_EQ(ruled("2233"), "fork 14");
    EXPECT_EQ(ruled("33333321544441"), "odd-threat 2");
    EXPECT_EQ(ruled("30"), "on-top 0");
    EXPECT_EQ(ruled("-"), "on-top 3");
    EXPECT_EQ(ruled("333333"), "odd-row 24");
}

TEST(FinishingRules, DoNotAnswerOnTopIfThatAllowsTwoThreats) {
    EXPECT_EQ(ruled("0203"), "avoid 4");  // On top of the 3, O would have an open three on the bottom row.
}

TEST(FinishingRules, MirrorAPositionsMirrorImage) {
    Random random(1);
    for (int game = 0; game < 100; ++game) {
        Moves moves;
        for (Position position(course_board); !position.is_over(); position = position.after(moves.back())) {
            if (moves.size() % 2 == 0) {
                EXPECT_THAT(mirrored(ruling_on(mirrored(moves)).columns),
                            ::testing::UnorderedElementsAreArray(ruling_on(moves).columns));
            }
            const std::vector<int> open = position.open_columns();
            moves.push_back(open[random.below(static_cast<int>(open.size()))]);
        }
    }
}

}  // namespace
}  // namespace sobremesa::connect4
