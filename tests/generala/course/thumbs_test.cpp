// The rules of thumb are worth what the course says, and their exercises are about them.
#include <cmath>

#include <gmock/gmock.h>

#include "generala/course/worth.hpp"
#include "generala/review/verdict.hpp"

namespace sobremesa::generala {
namespace {

TEST(Thumbs, AreWorthInOtherGamesWhatTheCourseSays) {
    const Worths measured = measure_thumbs(Table::with_every_layer({}, 2), 3000, Random(2));
    for (const Thumb thumb : all_thumbs) {
        SCOPED_TRACE(name_of(thumb));
        const Worth told = worth_of(thumb);
        const Worth& found = measured.at(static_cast<std::size_t>(thumb));
        EXPECT_GT(told.chance, 0);
        EXPECT_GT(told.right, 2.0 / 3);
        EXPECT_NEAR(found.times, told.times, 0.01 + told.times / 10);
        EXPECT_NEAR(found.chance, told.chance, 0.0006 + told.chance / 6);
        EXPECT_NEAR(found.points, told.points, 0.06 + std::abs(told.points) / 6);
        EXPECT_NEAR(found.right, told.right, 0.06);
    }
}

TEST(Thumbs, EachExerciseRewardsTheRuleAndRefusesTheHabit) {
    for (const Thumb thumb : all_thumbs) {
        for (int number = 1; number <= exercises_per_thumb; ++number) {
            const Puzzle exercise = thumb_exercise(thumb, number);
            const Dilemma dilemma = dilemma_of(thumb, exercise.sheet, exercise.thrown).value();
            EXPECT_EQ(judge(exercise.options, dilemma.advised).grade, Grade::best);
            EXPECT_GT(judge(exercise.options, dilemma.habit).grade, Grade::good);
        }
    }
}

TEST(Thumbs, ApplyOnlyWhereTheirWordsSay) {
    const auto advised = [](Thumb thumb, const Sheet& sheet, std::string_view dice, int roll) {
        const std::optional<Dilemma> dilemma = dilemma_of(thumb, sheet, {parse_dice(dice).value(), roll});
        return dilemma ? std::optional(dilemma->advised) : std::nullopt;
    };
    Sheet sheet;
    EXPECT_EQ(advised(Thumb::open_run, sheet, "23455", 2), Choice(*parse_dice("2345")));
    EXPECT_EQ(advised(Thumb::open_run, sheet, "23455", 3), std::nullopt);
    EXPECT_EQ(advised(Thumb::pair_over_gap, sheet, "34566", 1), Choice(*parse_dice("66")));
    EXPECT_EQ(advised(Thumb::pair_over_gap, sheet, "14566", 1), std::nullopt);
    EXPECT_EQ(advised(Thumb::spend_ones, sheet, "22356", 3), Choice(Row::ones));
    EXPECT_EQ(advised(Thumb::spend_ones, sheet, "23566", 3), std::nullopt);
    EXPECT_EQ(advised(Thumb::one_pair, sheet, "22661", 1), Choice(*parse_dice("66")));
    for (const int player : {0, 1}) sheet.set(player, Row::sixes, 12);
    EXPECT_EQ(advised(Thumb::one_pair, sheet, "22661", 1), Choice(*parse_dice("22")));
    EXPECT_EQ(advised(Thumb::pair_over_gap, sheet, "34566", 1), std::nullopt);
}

}  // namespace
}  // namespace sobremesa::generala
