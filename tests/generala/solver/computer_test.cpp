// The computer's levels: legal, never absurd, and stronger as they rise.
#include "generala/solver/computer.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/support/cases.hpp"
#include "generala/solver/support/samples.hpp"

namespace sobremesa::generala {
namespace {

/// What is illegal or absurd in the choice; empty if nothing is.
std::string shortfall_of(const Choice& choice, const Sheet& sheet, const Throw& thrown) {
    const std::vector<Option> ranked = options_for_points(sheet, thrown);
    const auto chosen = std::ranges::find(ranked, choice, &Option::choice);
    if (chosen == ranked.end()) return "it is illegal";
    const bool zeroes = std::holds_alternative<Row>(choice) && chosen->points == 0;
    for (const Option& other : ranked) {
        if (other.points >= 50 && chosen->points < 50) return "it passes up a generala";
        if (!zeroes || other.points == 0) continue;
        if (face_of(std::get<Row>(other.choice)) <= 0) return "it zeroes a row with a prize on the table";
        if (other.value > chosen->value) return "it zeroes a row although " + name_of(other.choice) + " is better";
    }
    return "";
}

TEST(GeneralaComputer, NoLevelIsAbsurdWithAnyThrow) {
    Random random(7);
    for (int sample = 0; sample < 40; ++sample) {
        const int players = 2 + sample % 5;
        const Sheet sheet = random_sheet(all_rules[sample % 4], players, 1 + random.below(10 * players), random);
        for (const Throw& thrown : every_throw()) {
            for (int level = 1; level < perfect_level; ++level) {
                const Choice choice = choose(level, sheet, thrown, random, nullptr);
                ASSERT_EQ(shortfall_of(choice, sheet, thrown), "")
                    << "sample " << sample << ", level " << level << ": " << name_of(choice) << " with "
                    << to_string(thrown.dice) << " on roll " << thrown.roll;
            }
        }
    }
}

TEST(GeneralaComputer, EachLevelGivesAwayFewerPointsThanTheOneBelow) {
    constexpr int players = 1;
    std::vector<double> losses;
    for (int level = 1; level <= perfect_level; ++level) {
        Random random(8);
        double& loss = losses.emplace_back(0);
        for (int game = 0; game < 90; ++game) {
            Sheet sheet({}, players);
            const auto decide = [&](const Throw& thrown) {
                const Choice choice = choose(level, sheet, thrown, random, nullptr);
                const std::vector<Option> ranked = options_for_points(sheet, thrown);
                loss += ranked.front().value - std::ranges::find(ranked, choice, &Option::choice)->value;
                return choice;
            };
            while (!sheet.is_finished()) play_turn(sheet, random, decide);
        }
    }
    EXPECT_EQ(std::ranges::adjacent_find(losses, std::less_equal{}), losses.end()) << ::testing::PrintToString(losses);
    EXPECT_EQ(losses.back(), 0);
}

TEST(GeneralaComputer, AnUnknownLevelOrAFinishedSheetIsRefused) {
    Random random(10);
    const Throw thrown = throw_of("12345", 3);
    for (const int level : {lowest_level - 1, highest_level + 1}) {
        EXPECT_THROW(std::ignore = choose(level, Sheet(), thrown, random, nullptr), std::invalid_argument);
    }
    const Sheet finished = sheet_with({}, {{}, {}, {}});
    EXPECT_THROW(std::ignore = choose(lowest_level, finished, thrown, random, nullptr), std::invalid_argument);
    EXPECT_THROW(std::ignore = options_for_points(finished, thrown), std::invalid_argument);
}

TEST(GeneralaComputer, ThePerfectLevelFollowsTheTableAgainstOneRival) {
    Random random(9);
    const Table table = Table::for_endgames({});
    const Sheet sheet = sheet_with({}, {{Row::ones}, {Row::sixes, Row::generala}}, {{Row::generala}, {}});
    for (const Throw& thrown : every_throw()) {
        ASSERT_EQ(choose(perfect_level, sheet, thrown, random, &table), table.options(sheet, thrown).front().choice);
    }
    EXPECT_THROW(std::ignore = choose(perfect_level, sheet, throw_of("12345", 1), random, nullptr),
                 std::invalid_argument);
}

}  // namespace
}  // namespace sobremesa::generala
