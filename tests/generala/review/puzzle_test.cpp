// Puzzles have one clear solution, and are worth asking.
#include "generala/review/puzzle.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "generala/review/verdict.hpp"
#include "generala/solver/support/samples.hpp"

namespace sobremesa::generala {
namespace {

TEST(GeneralaPuzzle, AnyOtherChoiceIsAMistakeAndGreedIsNoSolution) {
    Random random(1);
    for (int sample = 0; sample < 24; ++sample) {
        const Table table = Table::for_endgames(all_rules[sample % 4]);
        const auto [sheet, thrown, options] = find_puzzle(table, random);
        EXPECT_TRUE(Table::is_endgame(sheet));
        ASSERT_EQ(options, table.options(sheet, thrown));
        EXPECT_GE(judge(options, options.at(1).choice).grade, Grade::mistake);
        const bool scores = std::holds_alternative<Row>(options[0].choice);
        EXPECT_TRUE(!scores || options[0].points < std::ranges::max(options, {}, &Option::points).points);
    }
}

TEST(GeneralaPuzzle, FollowsFromTheSeed) {
    const Table table = Table::for_endgames({});
    Random one(2);
    Random other(2);
    const Puzzle first = find_puzzle(table, one);
    EXPECT_EQ(find_puzzle(table, other), first);
    EXPECT_NE(find_puzzle(table, other), first);
}

}  // namespace
}  // namespace sobremesa::generala
