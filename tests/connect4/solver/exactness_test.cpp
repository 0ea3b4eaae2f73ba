// The solver's scores against a plain search, known results and labelled positions.
#include <algorithm>
#include <cstdint>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "connect4/solver/solver.hpp"
#include "connect4/support/plain_search.hpp"
#include "connect4/support/samples.hpp"
#include "connect4/support/workloads.hpp"
#include "support/project_files.hpp"

namespace sobremesa::connect4 {
namespace {

/// The nodes that a new solver needs for some seeded middle games, on 64-bit and 128-bit boards.
std::uint64_t nodes_of_quick_set() {
    Random random(4);
    Solver solver({.memory_bytes = 16 << 20, .use_book = false});
    std::uint64_t nodes = 0;
    for (const Size size : {Size{7, 6}, Size{9, 5}, Size{8, 7}, Size{10, 10}}) {
        for (int game = 0; game < 10; ++game) {
            nodes += solver.solve({size, random_game(size, size.cells() - 28, random)}).nodes;
        }
    }
    return nodes;
}

TEST(SolverExactness, AgreesWithAPlainSearchOnEverySize) {
    Random random(1);
    Solver solver;
    for (const Size size : every_size()) {
        for (int game = 0; game < 25; ++game) {
            const Moves moves = random_game(size, std::max(0, size.cells() - 1 - random.below(15)), random);
            const Position position(size, moves);
            const int score = plain_score(position);
            ASSERT_EQ(solver.solve(position).score, (Bounds{score, score}))
                << to_string(size) << ' ' << to_string(moves);
        }
    }
}

TEST(SolverExactness, FindsJustTheQuickWinsOfAPlainSearchOnEverySize) {
    Random random(3);
    Solver solver({.use_book = false});
    int wins = 0;
    for (const Size size : every_size()) {
        for (int game = 0; game < 30; ++game) {
            const Moves moves = random_game(size, random.below(size.cells()), random);
            const Position position(size, moves);
            const int within = 2 + game % 2;
            const int goal = (size.cells() - position.discs() + 1) / 2 - (within - 1);
            if (goal < 1) continue;
            const bool is_won = wins_within(position, within);
            wins += is_won ? 1 : 0;
            ASSERT_EQ(solver.solve_window(position, {goal - 1, goal}).score.lower >= goal, is_won)
                << to_string(size) << ' ' << to_string(moves);
        }
    }
    EXPECT_GT(wins, 200);
}

TEST(SolverExactness, FindsTheKnownResultsOfSmallBoards) {
    Solver solver;
    for (const KnownResult& known : known_results) {
        if (known.size.cells() > 32) continue;
        EXPECT_EQ(solver.solve(Position(known.size)).score, known.labelled().bounds()) << to_string(known.size);
    }
}

TEST(SolverExactness, ScoresEveryColumnOfTheLabelledPositions) {
    const Path folder = testing::test_data("connect4/solved");
    Solver solver({.use_book = false});
    for (const Path file : list_folder(folder)) {
        const Size size = size_named_by(file);
        const std::vector<Labelled> positions = read_labelled(folder / file);
        ASSERT_GE(positions.size(), 15U);
        for (const Labelled& labelled : std::span(positions).first(15)) {
            EXPECT_EQ(solver.solve_columns(labelled.on(size)).columns, labelled.columns) << file << labelled.moves;
        }
    }
}

TEST(SolverExactness, GivesTheSameScoresWithAnyMemoryOrThreads) {
    Random random(2);
    Solver reference({.use_book = false});
    Solver cramped({.memory_bytes = 0, .use_book = false});
    Solver team({.memory_bytes = 32 << 20, .threads = 3, .use_book = false});
    for (const Size size : {Size{7, 6}, Size{9, 5}, Size{8, 7}, Size{10, 6}}) {
        for (int game = 0; game < 12; ++game) {
            const Position position(size, random_game(size, size.cells() - 30, random));
            const Bounds score = reference.solve(position).score;
            EXPECT_EQ(cramped.solve(position).score, score);
            EXPECT_EQ(team.solve(position).score, score);
        }
    }
}

// Any change to the search shows here. If it was meant, run the benchmark and put in the new count.
TEST(SolverSignature, CountsTheSameNodesInEveryInstructionSet) {
    for (const std::int64_t target : {std::int64_t{0}, std::int64_t{HWY_AVX2}, std::int64_t{HWY_STATIC_TARGET}}) {
        hwy::DisableTargets(target == 0 ? 0 : target - 1);  // Better targets have lower bits.
        EXPECT_EQ(nodes_of_quick_set(), 101'657U) << "target " << target;
    }
    hwy::DisableTargets(0);
}

}  // namespace
}  // namespace sobremesa::connect4
