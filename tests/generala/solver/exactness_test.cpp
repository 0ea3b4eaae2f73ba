// The solver's values, against a plain search and against another solver's cases.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "generala/solver/plain_search.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/support/cases.hpp"
#include "generala/solver/support/samples.hpp"
#include "support/project_files.hpp"

namespace sobremesa::generala {
namespace {

/// Endgames under the rules, valued by the plain search: some at random, and some with the house rules at stake.
std::vector<Case> searched_cases(Rules rules, Random& random) {
    using enum Row;
    const Row top = rules.doble ? doble : poker;
    std::vector<Sheet> sheets{sheet_with(rules, {{generala, top}, {escalera, twos}}),
                              sheet_with(rules, {{full}, {escalera, top}}, {{poker, fives}, {generala}}),
                              sheet_with(rules, {{top}, {escalera, ones}}, {{threes}, {}})};
    for (const int turns_left : {1, 2, 3, 3, 4, 4, 5}) sheets.push_back(random_sheet(rules, 2, turns_left, random));

    std::vector<Case> cases;
    PlainSearch search;
    for (const Sheet& sheet : sheets) {
        cases.push_back({.sheet = sheet, .value = search.value(sheet)});
        for (const Throw& thrown : {throw_of("13456", 1), throw_of("44444", 2), Throw{roll_rest({}, random), 2},
                                    Throw{roll_rest({}, random), 3}}) {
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

TEST(GeneralaExactness, EveryTargetAndThreadCountGivesTheSameBits) {
    Random random(2);
    const Rules rules{.doble = true, .ace_straight = true};
    const Sheet sheet = random_sheet(rules, 2, 11, random);
    const Throw thrown = throw_of("12446", 1);
    const std::vector<Option> expected = Table::for_endgames(rules, 1).options(sheet, thrown);
    ASSERT_GT(expected.front().value, expected.back().value);
    on_every_target([&] { EXPECT_EQ(Table::for_endgames(rules, 3).options(sheet, thrown), expected); });
}

TEST(GeneralaExactness, TheFirstPlayerIsSlightlyBehind) {
    EXPECT_NEAR(default_table().value(Sheet()), 0.494642996, 2e-6);
}

TEST(GeneralaExactness, TheStoredLayersAgreeWithSolvingToTheEnd) {
    Random random(3);
    for (const int turns_left : {12, 13, 13, 14}) {
        const Sheet sheet = random_sheet({}, 2, turns_left, random);
        EXPECT_EQ(Table::is_endgame(sheet), turns_left == 12);
        EXPECT_NEAR(default_table().value(sheet), Table::for_endgames({}).value(sheet), turns_left == 12 ? 0 : 1e-5);
    }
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

TEST(GeneralaExactness, ThePointsAdviserMatchesAPlainSearch) {
    Random random(4);
    for (const Rules rules : all_rules) {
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
