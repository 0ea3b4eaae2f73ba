// A caller of everything in version 0.1's public headers of Conecta 4. Each aggregate is built by position and by name.
#include <gmock/gmock.h>

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/engine.hpp"
#include "connect4/review/coach.hpp"
#include "connect4/review/puzzle.hpp"
#include "connect4/review/reason.hpp"
#include "connect4/review/review.hpp"
#include "connect4/rules/bitboard.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/rules/position.hpp"
#include "connect4/rules/size.hpp"
#include "connect4/solver/score.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {
namespace {

using namespace std::chrono_literals;

constexpr Size small{4, 4};
static_assert(max_side == 10 && line_length == 4 && Size{} == Size{.columns = 10, .rows = 10});
static_assert(small.cells() == 16 && small.is_valid() && small.fits_a_line());

constexpr Shape<std::uint64_t> shape(small);
static_assert(count_cells(shape.board) == 16 && count_cells(Cells{3}) == 2 && first_cell(Cells{1} << 70) == 70);
static_assert(shape.size == small && shape.stride == 5 && first_cell(shape.bottom) == 0 && Shape<Cells>().board == 1);
static_assert(shape.cell(1, 0) == 32 && shape.column(0) == 15 && shape.column_of(32) == 1 && shape.steps()[1] == 5);
static_assert(shape.playable(0) == shape.bottom && shape.completing(7) == 8 && Shape<Cells>::line_starts(15, 1) == 1);

static_assert(infinite_score == 63 && Bounds{} == Bounds{.lower = -63, .upper = 63} && score_of_win(small, 7) == 5);
static_assert(Bounds{1, 1}.is_exact() && Bounds{1, 3}.decides(1) && (-Bounds{1, 3} & Bounds{-2, 0}) == Bounds{-2, -1});
static_assert(result_of(5) == Result::win && result_of(0) == Result::draw && static_cast<int>(Result::loss) == -1);
static_assert(ColumnValue{1, {2, 3}, 1.0} == ColumnValue{.column = 1, .score = {2, 3}, .estimate = 1.0});
static_assert(ColumnValue{1, {2, 3}}.result() == Result::win && DearProof::least_nodes > 0);
static_assert(weakest_level == 1 && default_level == 3 && strongest_level == 5 && default_thinking_time == 1s);
static_assert(lowest_level == 1 && highest_level == 5 && is_level(2));
static_assert(std::is_nothrow_move_constructible_v<Solver> && std::is_nothrow_move_assignable_v<Solver>);
static_assert(std::is_nothrow_move_constructible_v<Engine> && std::is_nothrow_move_assignable_v<Engine>);

/// The first player is about to win in column 0.
Position about_to_win() { return {small, Moves{0, 1, 0, 1, 0, 2}}; }

TEST(ReleasedConnect4, Positions) {
    const Position position = about_to_win();
    EXPECT_TRUE(Position().size() == Size{} && Position(small).shape().size == small);
    EXPECT_TRUE(position.discs() == 6 && position.player_to_move() == 0 && position.owner(1, 0) == 1);
    EXPECT_TRUE(position.taken() == (position.mover() | position.rival()) && count_cells(position.playable()) == 4);
    EXPECT_TRUE(position.threats(position.mover()) == position.landing(0));
    EXPECT_TRUE(position.immediate_threats(position.mover()) == position.landing(0));
    EXPECT_TRUE(position.can_play(3) && position.wins_with(0) && position.open_columns() == (Moves{0, 1, 2, 3}));
    const Position won = position.after(0);
    EXPECT_TRUE(won.is_over() && won.winner() == 0 && won.winning_line() == 15 && won != position);
    EXPECT_TRUE(final_disc(position, 5) == 7 && moves_to_win(position, 5) == 1);
    EXPECT_THROW(Position(small, Moves{9}), std::invalid_argument);

    using enum IllegalMove::Cause;
    for (const IllegalMove expected :
         {IllegalMove{no_such_column, 0}, IllegalMove{.cause = no_such_column, .index = 0}}) {
        const IllegalMove found = find_illegal_move(small, Moves{9}).value();
        EXPECT_TRUE(found.cause == expected.cause && found.index == expected.index);
    }
    EXPECT_EQ(find_illegal_move(small, Moves{0, 0, 0, 0, 0})->cause, full_column);
    EXPECT_EQ(find_illegal_move(small, Moves{0, 1, 0, 1, 0, 1, 0, 1})->cause, game_over);
}

TEST(ReleasedConnect4, Notation) {
    EXPECT_EQ(to_string(parse_size("7x6").value()), "7x6");
    EXPECT_EQ(to_string(parse_moves("3342").value(), 1), "4453");
    EXPECT_EQ(to_string(parse_moves("4453", 1).value()), "3342");
}

TEST(ReleasedConnect4, TheSolver) {
    const auto on_proof = [](const DearProof&) {};
    Solver solver({1 << 20, 1, false, &Book::built_in(), on_proof});
    solver = Solver({.memory_bytes = 1 << 20,
                     .threads = 1,
                     .use_book = true,
                     .book = SolverOptions().book,
                     .on_dear_proof = on_proof});
    const Position position = about_to_win();
    const SolveLimits limits{std::chrono::steady_clock::now() + 1h, 100'000};
    const std::stop_token stop;
    const SolveCallback progress = [](const SolveProgress&) {};
    for (const Solution& solution :
         {Solver().solve(position), solver.solve(position, limits, stop, progress),
          solver.solve(position, {.deadline = std::nullopt, .nodes = 1000}), solver.solve(position, {}, stop),
          solver.solve_window(position, {4, 5}), solver.solve_window(position, {4, 5}, limits, stop, progress),
          solver.solve_outcome(position), solver.solve_outcome(position, limits, stop, progress),
          solver.best_move(position), solver.best_move(position, limits, stop, progress), Solution{{5, 5}, 0, 1},
          Solution{.score = {5, 5}, .column = 0, .nodes = 1}}) {
        EXPECT_TRUE(solution.score.lower > 0 && solution.column.value_or(0) == 0 && solution.nodes < 1000);
    }
    for (const ColumnScores& scores :
         {solver.solve_columns(position), solver.solve_columns(position, limits, stop, progress),
          ColumnScores{{Bounds{5, 5}}, 1}, ColumnScores{.columns = {Bounds{5, 5}}, .nodes = 1}}) {
        EXPECT_TRUE(scores.columns.at(0) == (Bounds{5, 5}) && scores.nodes < 100'000);
    }
    solver.clear();
    for (const BestLine& line : {solver.best_line(position), solver.best_line(position, limits, stop, progress),
                                 BestLine{{5, 5}, {0}, 1}, BestLine{.score = {5, 5}, .moves = {0}, .nodes = 1}}) {
        EXPECT_TRUE(line.score.lower == 5 && line.moves == Moves{0} && line.nodes < 1000);
    }
    for (const DearProof& proof :
         {DearProof{1, 2, {3, 3}, 4}, DearProof{.mover = 1, .rival = 2, .score = {3, 3}, .nodes = 4}}) {
        EXPECT_TRUE(proof.mover == 1 && proof.rival == 2 && proof.score.lower == 3 && proof.nodes == 4);
    }
    for (const SolveProgress& step :
         {SolveProgress{{1, 2}, 3, 4s}, SolveProgress{.score = {1, 2}, .nodes = 3, .elapsed = 4s}}) {
        EXPECT_TRUE(step.score.upper == 2 && step.nodes == 3 && step.elapsed == 4s);
    }
}

TEST(ReleasedConnect4, TheEngine) {
    Engine engine({1, false});
    engine = Engine({.threads = 1, .use_book = true});
    Random random(1);
    EXPECT_EQ(Engine().choose(about_to_win(), 4, 10ms, random), 0);
    EXPECT_EQ(engine.choose(about_to_win(), 5, 1s, random, std::stop_token()), 0);
    const AnalysisLimits limits{1h, 100'000};
    EXPECT_TRUE(limits.time == 1h && limits.work == 100'000);
    const Analysis analysis = engine.analyze(about_to_win(), limits, std::stop_token());
    EXPECT_EQ(engine.analyze(about_to_win(), {.time = 1h, .work = 100'000}).best, 0);
    EXPECT_TRUE(analysis.columns.size() == 4 && analysis.of(0).estimate == 1 && analysis.line == Moves{0});
    EXPECT_EQ((Analysis{analysis.columns, 1, {2}, 3}),
              (Analysis{.columns = analysis.columns, .best = 1, .line = {2}, .work_left = 3}));
}

TEST(ReleasedConnect4, TheCoach) {
    using enum Reason::Kind;
    constexpr std::array kinds{wins_now,     blocks,        only_move,          makes_two_threats, prevents_two_threats,
                               makes_threat, wins_by_force, holds_draw,         already_lost,      looks_good,
                               misses_win,   allows_win,    allows_two_threats, loses_by_force,    lets_win_slip,
                               wins_slower,  looks_worse};
    static_assert(std::ranges::is_sorted(kinds));
    static_assert(Direction::vertical < Direction::horizontal && Direction::horizontal < Direction::diagonal);
    const Reason reason{misses_win, {0}, Direction::vertical, {1}, 2};
    EXPECT_EQ(
        reason,
        (Reason{.kind = misses_win, .columns = {0}, .direction = Direction::vertical, .line = {1}, .moves_to_win = 2}));
    const Verdict verdict{1, 2, 3, Grade::good, true, reason, 0.5, false, 0.25};
    EXPECT_EQ(verdict, (Verdict{.player = 1,
                                .column = 2,
                                .best = 3,
                                .grade = Grade::good,
                                .proved = true,
                                .reason = reason,
                                .value = 0.5,
                                .value_proved = false,
                                .loss = 0.25}));

    const Position position = about_to_win();
    EXPECT_EQ(judge(position, 3).reason.kind, misses_win);
    EXPECT_EQ(hint(position).reason.kind, wins_now);
    EXPECT_EQ(hint(position, std::stop_token()).column, judge(position, 3, std::stop_token()).best);
    Coach coach{std::stop_token()};
    EXPECT_EQ(coach.verdict_on(position, coach.analyze(position, 10'000), 0).grade, Grade::best);

    EXPECT_EQ((Review{{verdict}, {0}}), (Review{.moves = {verdict}, .moments = {0}}));
    EXPECT_EQ(review(small, Moves{0, 1}).value().moves.size(), 2);
    EXPECT_TRUE(review(small, Moves{0}, [](double) {}, std::stop_token()));
    EXPECT_EQ((Puzzle{{1}, 2, {3}}), (Puzzle{.moves = {1}, .moves_to_win = 2, .solution = {3}}));
    Random random(1);
    EXPECT_EQ(find_puzzle({2, 2}, random), std::nullopt);
}

}  // namespace
}  // namespace sobremesa::connect4
