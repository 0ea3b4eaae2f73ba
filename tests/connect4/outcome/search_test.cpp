// The search of contests against the solver, which gives up no column, and against published results.
#include <map>

#include <gmock/gmock.h>

#include "connect4/outcome/best_first.hpp"
#include "connect4/support/samples.hpp"
#include "connect4/support/workloads.hpp"

namespace sobremesa::connect4::outcome {
namespace {

/// A search whose tables last through a test.
struct Outcomes : ::testing::Test {
    /// How the game ends for the player to move.
    Result result(const Position& position) {
        if (search.search(Contest::of(position, true)) == Answer::yes) return Result::win;
        return search.search(Contest::of(position, false)) == Answer::yes ? Result::draw : Result::loss;
    }

    Table table = table_of(std::size_t{8} << 20);
    Memory memory{table, true};
    BestFirst search{memory};
};

TEST_F(Outcomes, AgreeWithTheSolverOnEverySize) {
    Random random(4);
    Solver solver({.memory_bytes = std::size_t{4} << 20, .use_book = false});
    std::map<Result, int> seen;
    for (const Size size : every_size()) {
        for (int round = 0; round < 4; ++round) {
            const Moves moves = random_game(size, std::max(size.cells() - 15 - 3 * round, 0), random);
            const Position position(size, moves);
            const Result found = result(position);
            ASSERT_EQ(found, solver.solve_window(position, {-1, 1}).score.result())
                << to_string(size) << ' ' << to_string(moves);
            ++seen[found];
        }
    }
    for (const Result kind : {Result::loss, Result::draw, Result::win}) EXPECT_GT(seen[kind], 20);
}

TEST_F(Outcomes, ConfirmThePublishedResults) {
    for (const KnownResult& known : known_results) {
        if (known.size.cells() <= 25)
            EXPECT_EQ(result(Position(known.size)), result_of(known.labelled().score)) << to_string(known.size);
    }
}

TEST_F(Outcomes, ComeSoonWhereTheWingsDoNotMatter) {
    // The solver takes hundreds of thousands of nodes for each.
    for (const char* moves : {"65546326344468", "65575571666637", "64676644403330"})
        EXPECT_EQ(search.search(Contest::of(position_after({10, 7}, moves), true), {.nodes = 30'000}), Answer::yes)
            << moves;
}

TEST_F(Outcomes, StayOpenWhenTheNodesRunOut) {
    std::uint64_t nodes = 0;
    EXPECT_EQ(search.search(Contest::of(Position({10, 10}), true), {.nodes = 1000}, &nodes), Answer::open);
    EXPECT_THAT(nodes, ::testing::AllOf(::testing::Ge(900U), ::testing::Le(1000U)));
}

TEST(Forecasters, ComeBackFromTheirBytes) {
    const std::string bytes = Forecaster::embedded().to_bytes();
    EXPECT_EQ(Forecaster::from_bytes(bytes)->to_bytes(), bytes);
    EXPECT_THROW(std::ignore = Forecaster::from_bytes(bytes + 'x'), std::invalid_argument);
    EXPECT_THROW(std::ignore = Forecaster::from_bytes(bytes.substr(1000)), std::invalid_argument);
}

}  // namespace
}  // namespace sobremesa::connect4::outcome
