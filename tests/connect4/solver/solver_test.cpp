// The solver's questions and limits.
#include "connect4/solver/solver.hpp"

#include <chrono>
#include <stdexcept>

#include <gtest/gtest.h>

#include "connect4/support/plain_search.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4 {
namespace {

/// Random positions that the plain search can solve, on boards of both widths and both parities.
std::vector<Position> endgames() {
    Random random(3);
    std::vector<Position> positions;
    for (const Size size : {Size{7, 6}, Size{5, 5}, Size{10, 7}}) {
        for (int game = 0; game < 40; ++game) {
            positions.emplace_back(size, random_game(size, size.cells() - 1 - random.below(13), random));
        }
    }
    return positions;
}

/// A position that no test has time to solve.
Position unsolvable() { return Position(Size{10, 10}); }

TEST(Solver, ScoresFinishedGamesAndWinsAtOnce) {
    Solver solver;
    const Solution win = solver.solve(position_after({7, 6}, "010101"));
    EXPECT_EQ(win.score, (Bounds{18, 18}));
    EXPECT_EQ(win.column, 0);
    EXPECT_EQ(win.nodes, 0U);

    const Solution lost = solver.best_move(position_after({7, 6}, "0101010"));
    EXPECT_EQ(lost.score, (Bounds{-18, -18}));
    EXPECT_EQ(lost.column, std::nullopt);
    EXPECT_EQ(solver.solve(position_after({1, 1}, "0")).score, (Bounds{0, 0}));
}

TEST(Solver, DoesNotProveAgainWhatAnEarlierRunReported) {
    const Position position(Size{6, 5});
    std::vector<DearProof> proofs;
    const Solution first =
        Solver({.on_dear_proof = [&](const DearProof& proof) { proofs.push_back(proof); }}).solve(position);
    const Solution second = Solver({.known_proofs = proofs}).solve(position);
    EXPECT_EQ(second.score, first.score);
    EXPECT_LT(second.nodes, first.nodes / 4);
}

TEST(Solver, ScoresEachColumn) {
    Solver solver;
    for (const Position& position : endgames()) {
        std::vector<std::optional<Bounds>> expected(position.size().columns);
        for (const int column : position.open_columns()) {
            const int score = -plain_score(position.after(column));
            expected[column] = {score, score};
        }
        EXPECT_EQ(solver.solve_columns(position).columns, expected);
    }
}

TEST(Solver, NoColumnHasAScoreOnceTheGameIsWon) {
    EXPECT_EQ(Solver().solve_columns(position_after({7, 6}, "0101010")).columns, std::vector<std::optional<Bounds>>(7));
}

TEST(Solver, TheBestLineKeepsTheScoreAndEndsWhenTheScoreSays) {
    Solver solver;
    for (Position position : endgames()) {
        int score = plain_score(position);
        const int last_disc = final_disc(position, score);
        const BestLine line = solver.best_line(position);
        EXPECT_EQ(line.score, (Bounds{score, score}));
        for (const int column : line.moves) {
            position = position.after(column);
            score = -score;
            ASSERT_EQ(plain_score(position), score);
        }
        EXPECT_TRUE(position.is_over());
        EXPECT_EQ(position.discs(), last_disc);
    }
}

TEST(Solver, TellsOnlyTheOutcomeIfAsked) {
    for (const Position& position : endgames()) {
        const int score = plain_score(position);
        const Bounds outcome = Solver().solve_outcome(position).score;
        EXPECT_TRUE(outcome.lower <= score && score <= outcome.upper);
        EXPECT_EQ(outcome.lower > 0, score > 0);
        EXPECT_EQ(outcome.upper < 0, score < 0);
        EXPECT_TRUE(score != 0 || outcome.is_exact());
    }
}

TEST(Solver, ASearchThatIsCutShortStillTellsTheTruth) {
    Solver solver;
    for (const Position& position : endgames()) {
        const int score = plain_score(position);
        for (const std::uint64_t nodes : {0, 3, 10, 30}) {
            const Solution part = solver.solve(position, {.nodes = nodes});
            EXPECT_LE(part.nodes, nodes);
            EXPECT_TRUE(part.score.lower <= score && score <= part.score.upper);
            EXPECT_GE(-plain_score(position.after(part.column.value())), part.score.lower);
        }
    }
}

TEST(Solver, ANodeBudgetGivesTheSameResultAfterClearing) {
    const Position position = position_after({8, 7}, "3344");
    Solver solver;
    const ColumnScores first = solver.solve_columns(position, {.nodes = 300'000});
    EXPECT_EQ(first.nodes, 300'000U);
    solver.clear();
    EXPECT_EQ(solver.solve_columns(position, {.nodes = 300'000}).columns, first.columns);
}

TEST(Solver, RemembersItsProofsUntilCleared) {
    const Position position(Size{6, 5});
    Solver solver;
    const std::uint64_t nodes = solver.solve(position).nodes;
    EXPECT_LT(solver.solve(position).nodes, nodes / 4);
    solver.clear();
    EXPECT_EQ(solver.solve(position).nodes, nodes);
}

TEST(Solver, AHardColumnDoesNotStarveAnEasyOne) {
    // Column 0 leads nowhere soon, and column 6 makes an open three.
    const ColumnScores scores = Solver().solve_columns(position_after({10, 10}, "4455"), {.nodes = 50'000});
    EXPECT_FALSE(scores.columns[0]->is_exact());
    EXPECT_EQ(scores.columns[6], (Bounds{47, 47}));
}

TEST(Solver, StopsAtADeadline) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(30);
    Solver solver({.threads = 2});
    EXPECT_FALSE(solver.solve(unsolvable(), {deadline}).score.is_exact());
    EXPECT_GE(std::chrono::steady_clock::now(), deadline);
    EXPECT_EQ(solver.solve(unsolvable(), {deadline}).nodes, 0U);
}

TEST(Solver, ReportsProgressAndStopsWhenAsked) {
    std::stop_source source;  // NOLINT(misc-const-correctness): request_stop is const only in old libraries.
    SolveProgress seen;
    const Solution solution = Solver().solve(unsolvable(), {}, source.get_token(), [&](const SolveProgress& progress) {
        seen = progress;
        source.request_stop();
    });
    EXPECT_GT(seen.nodes, 0U);
    EXPECT_EQ(solution.nodes, seen.nodes);
    EXPECT_EQ(solution.score, seen.score);
}

TEST(Solver, AnExceptionFromTheCallbackEndsEveryThread) {
    Solver solver({.threads = 2});
    const auto refuse = [](const SolveProgress&) { throw std::runtime_error("enough"); };
    EXPECT_THROW((void)solver.solve(unsolvable(), {}, {}, refuse), std::runtime_error);
    EXPECT_EQ(solver.solve(position_after({10, 10}, "4455")).score, (Bounds{47, 47}));
}

TEST(Score, CountsTheWinnersMoves) {
    const Position position = position_after({7, 6}, "3344");
    EXPECT_EQ(score_of_win({7, 6}, 7), 18);
    EXPECT_EQ(moves_to_win(position, 18), 2);
    EXPECT_EQ(moves_to_win(position.after(2), -18), 1);
    EXPECT_EQ(moves_to_win(Position(Size{7, 6}), 1), 21);
}

}  // namespace
}  // namespace sobremesa::connect4
