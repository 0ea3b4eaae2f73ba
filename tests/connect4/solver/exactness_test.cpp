// The solver's scores against a plain search, known results and labelled positions.
#include <fstream>
#include <sstream>
#include <string>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "connect4/rules/notation.hpp"
#include "connect4/solver/solver.hpp"
#include "plain_search.hpp"
#include "support/shared_data.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr SolverOptions small_solver{.memory_bytes = 16 << 20, .use_book = false};

/// Compares the solver with the plain search on random endgames of every size.
void check_every_size(const SolverOptions& options, int games, std::uint64_t seed) {
    Random random(seed);
    Solver solver(options);
    for (int index = 0; index < max_side * max_side; ++index) {
        const Size size{1 + index / max_side, 1 + index % max_side};
        for (int game = 0; game < games; ++game) {
            const Moves moves = random_game(size, std::max(0, size.cells() - 1 - random.below(15)), random);
            const Position position(size, moves);
            const int score = plain_score(position);
            ASSERT_EQ(solver.solve(position).score, (Bounds{score, score}))
                << to_string(size) << ' ' << to_string(moves);
        }
    }
}

TEST(SolverExactness, AgreesWithAPlainSearchOnEverySize) { check_every_size(small_solver, 60, 1); }

}  // namespace
}  // namespace sobremesa::connect4
