// Playing to win with any number of players: exact against a plain search, and estimates that hold together.
#include "generala/solver/multiplayer.hpp"

#include <numeric>

#include <gtest/gtest.h>

#include "generala/rules/rule_text.hpp"
#include "generala/solver/computer.hpp"
#include "generala/solver/estimate.hpp"
#include "generala/solver/plain_search.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/solitaire.hpp"
#include "generala/solver/support/cases.hpp"
#include "generala/solver/support/samples.hpp"

namespace sobremesa::generala {
namespace {

/// A sheet with random rows open, on which everybody has 0 but for a few points in a number row.
Sheet close_sheet(Rules rules, int players, int turns_left, Random& random) {
    Sheet sheet = random_sheet(rules, players, turns_left, random);
    for (int player = 0; player < players; ++player) {
        for (const Row row : rows_of(rules)) {
            if (sheet.cell(player, row) && row != Row::ones && row != Row::threes) sheet.set(player, row, 0);
        }
    }
    return sheet;
}

/// Expects the shares on the sheet, and the options of a throw, to be exact.
void expect_exact(const Sheet& sheet, const Throw& thrown) {
    PlainSearch search;
    const Advice advice = advice_to_win(sheet);
    ASSERT_FALSE(advice.is_estimate());
    const PlainSearch::Values expected = search.values(sheet);
    for (int player = 0; const double share : shares_of_win(sheet)) EXPECT_NEAR(share, expected[player++], 1e-5);
    const auto options = search.options(sheet, thrown);
    for (const Option& option : advice.options(thrown))
        EXPECT_NEAR(option.value, options.at(name_of(option.choice)), 1e-5);
}

TEST(GeneralaMultiplayer, EndgamesMatchAPlainSearch) {
    Random random(13);
    for (int sample = 0; sample < 16; ++sample) {
        const Rules rules = sample % 3 == 0 ? Rules() : random_rules(random);
        const int players = 3 + sample % 2;
        const int turns_left = 1 + sample / 2 % 4;
        SCOPED_TRACE(to_string(rules));
        const auto make_sheet = sample % 3 == 1 ? random_sheet : close_sheet;
        expect_exact(make_sheet(rules, players, turns_left, random), {roll_rest({}, random), 2});
    }
}

TEST(GeneralaMultiplayer, TwoRoundsOfThreeMatchAPlainSearch) {
    using enum Row;
    const Rules rules = parse_rules("real=unless-scratched,E=30,served=0,G=30");
    expect_exact(sheet_with(rules, {{escalera, generala}, {full, generala}, {escalera, full}}), throw_of("22345", 1));
}

TEST(GeneralaMultiplayer, TheLastRoundIsExactAtTheLargestTableWhereAllMayTie) {
    Sheet sheet({.real = Real::never}, max_players);
    for (int player = 0; player < max_players; ++player) {
        for (const Row row : rows_of({}).first(9)) sheet.set(player, row, 0);
    }
    EXPECT_FALSE(advice_to_win(sheet).is_estimate());
    // With only the sixes open, the best play is the same for all, and so are their chances.
    for (const double share : shares_of_win(sheet)) EXPECT_NEAR(share, 1.0 / max_players, 1e-5);
}

TEST(GeneralaMultiplayer, EstimatedSharesAddUpToOne) {
    Random random(14);
    for (int players = 2; players <= max_players; ++players) {
        const Sheet sheet = close_sheet(random_rules(random), players, 3 * players + 1, random);
        const std::vector<double> shares = estimate_shares(sheet);
        EXPECT_NEAR(std::reduce(shares.begin(), shares.end()), 1, 1e-4) << to_string(sheet.rules());
    }
    EXPECT_TRUE(advice_to_win(Sheet({}, 6)).is_estimate());
    EXPECT_NEAR(advice_to_win(Sheet({}, 6)).value(), 1.0 / 6, 0.01);
}

TEST(GeneralaMultiplayer, TheEstimateLosesLittleToPerfectPlayForTwo) {
    constexpr int games = 12;
    Random random(15);
    double loss = 0;
    for (int game = 0; game < games; ++game) {
        for (Sheet sheet; !sheet.is_finished();) {
            const Advice perfect = default_table().advice(sheet);
            loss += loss_of(estimate_turn(sheet), perfect);
            play_turn(sheet, random, [&](const Throw& thrown) { return perfect.best(thrown); });
        }
    }
    EXPECT_GT(loss, 0);
    EXPECT_LT(loss / (2 * games), 0.0025);
}

TEST(GeneralaMultiplayer, ThePerfectLevelGamblesWhenBehind) {
    using enum Row;
    Random random(16);
    const Sheet sheet = sheet_with({}, {{ones}, {twos}, {sixes, generala}}, {{poker}, {}, {}});
    const Throw thrown = throw_of("33366", 2);
    EXPECT_EQ(name_of(options_for_points(sheet, thrown).front().choice), "keep 66");
    EXPECT_EQ(name_of(choose(perfect_level, sheet, thrown, random, nullptr)), "keep 333");
}

TEST(GeneralaSolitaire, TheOddsGiveTheExpectedPointsAndNeverBeatTheReach) {
    Random random(17);
    for (int sample = 0; sample < 10; ++sample) {
        Rules rules = random_rules(random);
        rules.real = Real::never;
        Solitaire solitaire(rules);
        const Column column(random_sheet(rules, 1, 4, random), 0);
        const std::span<const float> odds = solitaire.odds(column);
        double at_least = 1;
        double mean = 0;
        for (std::size_t sum = 0; sum < odds.size(); ++sum) {
            ASSERT_LE(at_least, solitaire.reach(column)[sum] + 1e-5);
            at_least -= odds[sum];
            mean += static_cast<double>(sum) * odds[sum];
        }
        EXPECT_NEAR(at_least, 0, 1e-5);
        EXPECT_NEAR(mean, solitaire.expected_points(column), 5e-3);
    }
}

}  // namespace
}  // namespace sobremesa::generala
