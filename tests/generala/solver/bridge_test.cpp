// What the bridge remembers must never change an answer.
#include "generala/solver/bridge.hpp"

#include <gtest/gtest.h>

#include "base/parallel.hpp"
#include "generala/solver/induction.hpp"
#include "generala/solver/support/samples.hpp"

namespace sobremesa::generala {
namespace {

/// Checks the bridge from a random state to the end of the game against solving all its layers, bit for bit.
void expect_as_if_solved_anew(const Rules& rules, int turns_left, Random random) {
    const Sheet sheet = random_sheet(rules, 2, turns_left, random);
    const int mover = sheet.player_to_move();
    const State root{Column(sheet, mover), Column(sheet, 1 - mover), random.below(161) - 80};
    const std::vector<Layer> layers = layers_from(root, rules, 0);
    const auto anew = solve_layers(std::span(layers).subspan(1), nullptr, {});
    const auto bridge = solve_bridge(root, rules, {}, 1 + random.below(2));
    for (const auto& [claim, row, score] : endings_of(root.mover, rules)) {
        if (claim == generala_real_claim && root.mover.real_wins(rules)) continue;
        const State next{root.waiter, root.mover.after(row, score), score - root.lead};
        ASSERT_EQ(bridge->at(next), anew->at(next)) << turns_left;
    }
}

TEST(GeneralaBridge, AnswersAsIfItHadSolvedNothingBefore) {
    Random random(1);
    // More states than it has room for.
    for (int question = 0; question < 300; ++question) {
        const int turns_left = question % 2 == 0 ? 12 : 1 + random.below(9);
        expect_as_if_solved_anew({}, turns_left, random.branch(question));
    }
}

TEST(GeneralaBridge, KeepsRulesAndThreadsApart) {
    Random random(2);
    const std::array<Rules, 4> rules{
        {{.doble = true}, {.real = Real::unless_scratched}, random_rules(random), random_rules(random)}};
    for_each_in_parallel(400, 2, [&](std::size_t question, int /*thread*/) {
        expect_as_if_solved_anew(rules[question % 4], 1 + static_cast<int>(question % 7), random.branch(question));
    });
}

}  // namespace
}  // namespace sobremesa::generala
