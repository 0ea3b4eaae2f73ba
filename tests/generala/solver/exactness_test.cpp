// The solver's values, against a plain search and against another solver's cases.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "generala/rules/rule_text.hpp"
#include "generala/solver/induction.hpp"
#include "generala/solver/plain_search.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/support/cases.hpp"
#include "generala/solver/support/samples.hpp"
#include "support/project_files.hpp"

namespace sobremesa::generala {
namespace {

/// Endgames under the rules, valued by the plain search: some at random, and some with the house rules at stake.
std::vector<Case> searched_cases(Rules rules, Random& random,
                                 std::initializer_list<int> lengths = {1, 2, 3, 3, 4, 4, 5}) {
    using enum Row;
    const Row top = rules.doble ? doble : poker;
    std::vector<Sheet> sheets{sheet_with(rules, {{generala, top}, {escalera, twos}}),
                              sheet_with(rules, {{full}, {escalera, top}}, {{poker, fives}, {generala}}),
                              sheet_with(rules, {{top}, {escalera, ones}}, {{threes}, {}})};
    for (const int turns_left : lengths) sheets.push_back(random_sheet(rules, 2, turns_left, random));

    std::vector<Case> cases;
    PlainSearch search;
    for (const Sheet& sheet : sheets) {
        cases.push_back({.sheet = sheet, .value = search.value(sheet)});
        for (const Throw& thrown : {throw_of("13456", 1), throw_of("44444", 2), Throw{roll_rest({}, random), 2},
                                    Throw{roll_rest({}, random), 3}, throw_of("11345", 2), throw_of("22222", 1)}) {
            if (sheet.wins_at_once(sheet.player_to_move(), thrown)) continue;
            Case& known = cases.emplace_back(Case{sheet, thrown, 0, search.options(sheet, thrown)});
            for (const auto& [name, value] : known.options) known.value = std::max(known.value, value);
        }
    }
    return cases;
}

/// Runs `check` once on each kind of vector that this machine has.
void on_every_target(const std::function<void()>& check) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        SCOPED_TRACE(hwy::TargetName(target));
        hwy::SetSupportedTargetsForTest(target);
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(GeneralaExactness, EndgamesMatchAPlainSearchOnEveryTarget) {
    Random random(1);
    for (const Rules rules : all_rules) {
        const std::vector<Case> cases = searched_cases(rules, random);
        on_every_target([&] {
            for (const Case& known : cases) EXPECT_LT(largest_error(known, Table::for_endgames(rules)), 3e-6);
        });
    }
}

TEST(GeneralaExactness, EndgamesMatchAPlainSearchUnderRandomRules) {
    Random random(11);
    for (int sample = 0; sample < 6; ++sample) {
        const Rules rules = random_rules(random);
        for (const Case& known : searched_cases(rules, random, {2, 3})) {
            ASSERT_LT(largest_error(known, Table::for_endgames(rules)), 3e-6) << to_string(rules);
        }
    }
}

/// The values of every state that lies two turns after the sheet, as a table's file would hold them.
std::string layer_after(const Sheet& sheet, InductionOptions options) {
    const std::vector<Layer> layers =
        layers_from({Column(sheet, 0), Column(sheet, 1), sheet.total(1) - sheet.total(0)}, sheet.rules(), 0);
    std::string bytes;
    options.kept = {layers[2].turns_left()};
    options.keep = [&](const LayerValues& values) { values.pack(bytes); };
    std::ignore = solve_layers(layers, nullptr, options);
    return bytes;
}

TEST(GeneralaExactness, ATablesSixteenBitsStayCloseToFloats) {
    Random random(12);
    const std::array hardest{Rules(), parse_rules("GD=100"), parse_rules("E=1,F=1,P=1,G=200,GD=200,real=never"),
                             parse_rules("E=60,F=60,P=60,served=0,G=200,real=never,real-bonus=100")};
    for (const Rules& rules : hardest) ASSERT_EQ(precision_for(rules), Precision::dithered_shorts);
    for (std::size_t sample = 0; sample < 40; ++sample) {
        const Rules rules = sample < 20 ? hardest[sample % hardest.size()] : random_rules(random);
        const Sheet sheet = random_sheet(rules, 2, 10, random);
        const std::string shorts = layer_after(sheet, {true, precision_for(rules)});
        const std::string floats = layer_after(sheet, {});
        ASSERT_EQ(shorts.size(), floats.size());
        for (std::size_t place = 0; place < shorts.size(); place += 2) {
            const auto step = [&](std::string_view it) {
                return static_cast<std::uint8_t>(it[place]) + 256 * static_cast<std::uint8_t>(it[place + 1]);
            };
            ASSERT_LT(std::abs(step(shorts) - step(floats)) / 65535.0, 7e-5) << to_string(sheet.rules());
        }
    }
}

TEST(GeneralaExactness, EveryTargetAndThreadCountGivesTheSameSixteenBits) {
    const std::vector<Row> open{Row::escalera, Row::poker, Row::generala, Row::threes, Row::sixes};
    const Sheet sheet = sheet_with(parse_rules("real=unless-scratched"), {open, open});
    const std::string expected = layer_after(sheet, {true, Precision::dithered_shorts});
    ASSERT_FALSE(expected.empty());
    on_every_target([&] { EXPECT_TRUE(layer_after(sheet, {true, Precision::dithered_shorts, 3}) == expected); });
}

TEST(GeneralaExactness, EveryTargetAndThreadCountGivesTheSameBits) {
    Random random(2);
    const Rules rules{.doble = true, .straight = Straight::ace};
    const Sheet sheet = random_sheet(rules, 2, 11, random);
    const Throw thrown = throw_of("12446", 1);
    const std::vector<Option> expected = Table::for_endgames(rules, 1).options(sheet, thrown);
    ASSERT_GT(expected.front().value, expected.back().value);
    on_every_target([&] { EXPECT_EQ(Table::for_endgames(rules, 3).options(sheet, thrown), expected); });
}

TEST(GeneralaExactness, TheFirstPlayerIsSlightlyBehind) {
    EXPECT_NEAR(default_table().value(Sheet()), 0.494642996, 5e-6);
}

TEST(GeneralaExactness, TheStoredLayersAgreeWithSolvingToTheEnd) {
    Random random(3);
    for (const int turns_left : {12, 13, 13, 14}) {
        const Sheet sheet = random_sheet({}, 2, turns_left, random);
        EXPECT_EQ(Table::is_endgame(sheet), turns_left == 12);
        EXPECT_NEAR(default_table().value(sheet), Table::for_endgames({}).value(sheet), turns_left == 12 ? 0 : 3e-5);
    }
}

TEST(GeneralaExactness, TheDoblesEndgameBeginsATurnSooner) {
    Random random(5);
    EXPECT_TRUE(Table::is_endgame(random_sheet({.doble = true}, 2, 15, random)));
    EXPECT_FALSE(Table::is_endgame(random_sheet({.doble = true}, 2, 16, random)));
}

TEST(GeneralaExactness, MatchesTheLabelledCases) {
    const Path file = testing::test_data("generala/cases.jsonl");
    const std::vector<Case> cases = read_cases(file);
    ASSERT_FALSE(cases.empty());
    for (int line = 1; const Case& known : cases) {
        const Rules rules = known.sheet.rules();
        EXPECT_LT(largest_error(known, rules == Rules{} ? default_table() : Table::for_endgames(rules)), 1e-4) << line;
        ++line;
    }
}

TEST(GeneralaExactness, MatchesTheLabelledCasesOfHouseRules) {
    const std::vector<Case> cases = read_cases(testing::test_data("generala/house-cases.jsonl"));
    ASSERT_EQ(cases.size(), 120);
    for (int line = 1; const Case& known : cases) {
        EXPECT_LT(largest_error(known, Table::for_endgames(known.sheet.rules())), 1e-5) << line;
        ++line;
    }
}

TEST(GeneralaExactness, ThePointsAdviserMatchesAPlainSearch) {
    Random random(4);
    for (int sample = 0; sample < 10; ++sample) {
        const Rules rules = sample < std::ssize(all_rules) ? all_rules[sample] : random_rules(random);
        PlainSearch search;
        for (const int turns_left : {1, 2, 3, 3, 3}) {
            const Sheet sheet = random_sheet(rules, 1, turns_left, random);
            EXPECT_NEAR(expected_total(sheet, 0), search.value(sheet), 1e-3);
            const Throw thrown = throw_of("13456", 1);
            const auto expected = search.options(sheet, thrown);
            const std::vector<Option> options = options_for_points(sheet, thrown);
            EXPECT_EQ(options.size(), expected.size());
            for (const Option& option : options) EXPECT_NEAR(option.value, expected.at(name_of(option.choice)), 1e-3);
        }
    }
}

}  // namespace
}  // namespace sobremesa::generala
