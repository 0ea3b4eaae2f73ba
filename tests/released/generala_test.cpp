// A caller of everything in version 0.1's public headers of Generala. Each aggregate is built by position and by name.
#include <gmock/gmock.h>

#include "generala/review/puzzle.hpp"
#include "generala/review/review.hpp"
#include "generala/review/verdict.hpp"
#include "generala/rules/dice.hpp"
#include "generala/rules/game.hpp"
#include "generala/rules/row_names.hpp"
#include "generala/rules/scoring.hpp"
#include "generala/rules/sheet.hpp"
#include "generala/solver/choice.hpp"
#include "generala/solver/computer.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/reachable.hpp"
#include "generala/solver/table.hpp"

namespace sobremesa::generala {
namespace {

static_assert(face_count == 6 && dice_count == 5 && rolls_per_turn == 3 && max_rows == 11 && max_players >= 6);
static_assert(generala_real_points == 80 && points_noise > 0 && puzzle_margin > 0 && perfect_level == 5);
static_assert(Rules{true, false} == Rules{.doble = true} && Rules{false, true} == Rules{.ace_straight = true});
static_assert(Rules{true, true} == Rules{.doble = true, .ace_straight = true} && !Rules().doble);
static_assert(std::ranges::is_sorted(std::array{Row::escalera, Row::full, Row::poker, Row::generala, Row::doble,
                                                Row::ones, Row::twos, Row::threes, Row::fours, Row::fives,
                                                Row::sixes}));
static_assert(index_of(Row::sixes) == 10 && face_of(Row::twos) == 2 && label_of(Row::doble) == "GD");
static_assert(Dice().count(1) == 0 && Throw{Dice(), 2} == Throw{.dice = {}, .roll = 2} && Throw().roll == 1);
static_assert(needs_table(5, 2) && !needs_table(5, 3) && !needs_table(4, 2) && is_level(default_level));
static_assert(std::is_same_v<Choice, std::variant<Dice, Row>> && std::is_copy_constructible_v<Table>);
static_assert(std::is_constructible_v<Advice, TurnPlan, double>);
static_assert(std::is_same_v<decltype(Table::with_every_layer(Rules(), 1)), Table>);
static_assert(std::is_same_v<decltype(Table::open({}, {"cache", 2})), std::optional<Table>>);
static_assert(std::is_same_v<decltype(find_puzzle(Table::for_endgames({}), std::declval<Random&>())), Puzzle>);
static_assert(std::is_same_v<decltype(review(Table::for_endgames({}), Game().turns())), Review>);
static_assert(Moment::Cause::luck != Moment::Cause::choice && Balance{1, 2} == Balance{.luck = 1, .loss = 2});
static_assert(Moment{1, Moment::Cause::choice, 2, 3} ==
              Moment{.decision = 1, .cause = Moment::Cause::choice, .before = 2, .after = 3});
static_assert(std::ranges::is_sorted(std::array{Unreachable::impossible_score, Unreachable::doble_without_generala,
                                                Unreachable::two_generala_reals, Unreachable::uneven_turns}));

/// The dice that these digits name.
Dice dice_of(std::string_view digits) { return parse_dice(digits).value(); }

/// A sheet of zeros, with only each player's G open.
Sheet last_round() {
    Sheet sheet;
    for (const Row row : rows_of({})) {
        for (const int player : {0, 1}) sheet.set(player, row, row == Row::generala ? std::nullopt : std::optional(0));
    }
    return sheet;
}

TEST(ReleasedGenerala, DiceAndPoints) {
    Dice dice = dice_of("3323");
    dice.add(2);
    EXPECT_TRUE(dice.size() == 5 && dice.most_alike() == 3 && dice.faces() == (std::vector{2, 2, 3, 3, 3}));
    EXPECT_TRUE(dice.contains(dice_of("23")) && to_string(dice.without(dice_of("23"))) == "233");
    const Throw thrown{dice};
    EXPECT_TRUE(thrown.is_valid() && !thrown.is_generala_real());
    EXPECT_EQ(points(thrown, Row::full, Rules(), false), 35);
    EXPECT_EQ(possible_points(Row::full), (std::vector{0, 30, 35}));
    EXPECT_EQ(row_named("treses"), Row::threes);
    const std::span<const Row> rows = rows_of({.doble = true});
    EXPECT_EQ(rows.size(), 11);
}

TEST(ReleasedGenerala, Sheets) {
    Sheet sheet({.doble = true}, 3);
    sheet.set(0, Row::generala, 50);
    EXPECT_TRUE(sheet.rules().doble && sheet.players() == 3 && sheet.cell(0, Row::generala) == 50);
    EXPECT_TRUE(sheet.open_rows(0).size() == 10 && sheet.total(0) == 50 && sheet.has_generala(0));
    EXPECT_EQ(sheet.points_for(0, {dice_of("11111"), 2}, Row::doble), 100);
    EXPECT_TRUE(sheet.player_to_move() == 1 && !sheet.generala_real_holder() && !sheet.is_finished());
    EXPECT_TRUE(sheet.leaders() == std::vector{0} && sheet.leaders(0) == (std::vector{1, 2}) &&
                sheet.winners().empty());
    EXPECT_TRUE(sheet.leaders({}) == sheet.leaders(std::nullopt) && sheet.leaders(std::optional(0)).size() == 2);
    EXPECT_TRUE(sheet != Sheet(Rules()) && !why_unreachable(sheet));
    EXPECT_THROW(Sheet({}, max_players + 1), std::invalid_argument);
}

TEST(ReleasedGenerala, Games) {
    Game game({}, 2);
    static_assert(std::is_same_v<decltype(game.roll({})), bool>);
    static_assert(std::is_same_v<decltype(game.keep({})), bool>);
    static_assert(std::is_same_v<decltype(game.score({})), bool>);
    static_assert(std::is_same_v<decltype(game.undo()), bool>);
    EXPECT_TRUE(game == Game() && game == Game(Rules()) && game.phase() == Phase::roll && game.round() == 1);
    EXPECT_TRUE(game.roll(dice_of("22556")) && game.phase() == Phase::keep && game.thrown().roll == 1);
    EXPECT_TRUE(game.keep(dice_of("2255")) && game.kept() == dice_of("2255") && game.current().keeps.size() == 1);
    EXPECT_TRUE(game.roll(dice_of("22555")) && game.score(Row::full) && game.player() == 1);
    const Turn turn{0, {dice_of("22556"), dice_of("22555")}, {dice_of("2255")}, Row::full, 30};
    EXPECT_EQ(game.turns(), std::vector{turn});
    EXPECT_EQ(turn, (Turn{.player = 0, .rolls = turn.rolls, .keeps = turn.keeps, .row = Row::full, .points = 30}));
    EXPECT_EQ(why_unreviewable({}, 2, game.turns()), std::nullopt);
    EXPECT_EQ(why_unreviewable({}, 2, std::vector{turn, turn}), Unreviewable::broken_rules);
    EXPECT_EQ(why_unreviewable({}, 3, {}), Unreviewable::not_two_players);

    const bool joined = game.join_turn({dice_of("12346"), 3});
    EXPECT_TRUE(joined && game.unseen_rolls() == 2 && game.phase() == Phase::row && game.undo());
    const bool written = game.write(Row::ones, 2);
    const bool corrected = game.correct(1, Row::twos, 4);
    EXPECT_TRUE(written && corrected && game.sheet().total(1) == 4 && game.phase() != Phase::over);
    EXPECT_EQ(why_unreviewable({}, 2, game.turns()), Unreviewable::missing_rolls);
}

TEST(ReleasedGenerala, TheAdvisers) {
    const Sheet sheet = last_round();
    const Throw thrown{dice_of("23333"), 2};
    const Choice best = dice_of("3333");
    const Table table = Table::for_endgames(Rules(), 1);
    EXPECT_TRUE(Table::is_endgame(sheet) && table.rules() == Rules());
    const Advice advice = table.advice(sheet);
    EXPECT_NEAR(advice.value(), table.value(sheet), 1e-6);
    EXPECT_TRUE(advice.best(thrown) == best && advice.options(thrown) == table.options(sheet, thrown));
    EXPECT_NEAR(options_for_points(sheet, thrown).front().value, 50.0 / 6, 1e-3);
    EXPECT_GT(expected_total(sheet, 0), 0);
    static_assert(std::is_same_v<decltype(plan_for_points(std::declval<Column>(), Rules())), TurnPlan>);
    static_assert(std::is_same_v<decltype(plan_for_points(std::declval<Column>(), Rules(), 0.5F)), TurnPlan>);

    Random random(1);
    EXPECT_TRUE(choose(5, sheet, thrown, random, &table) == best);
    EXPECT_THROW(std::ignore = choose(5, sheet, thrown, random, nullptr), std::invalid_argument);
    EXPECT_TRUE(roll_rest(dice_of("12"), random).contains(dice_of("12")));
    Sheet played = sheet;
    const Decide decide = [](const Throw&) -> Choice { return Row::generala; };
    EXPECT_EQ(play_turn(played, random, decide).row, Row::generala);

    std::stop_source stop;  // NOLINT(misc-const-correctness): only libstdc++ lets a const one be stopped.
    stop.request_stop();
    EXPECT_FALSE(Table::open(
        {}, {.cache_folder = std::nullopt, .threads = 1}, [](double) {}, [](const Message&) {}, stop.get_token()));
}

TEST(ReleasedGenerala, TheCoach) {
    std::vector<Option> options{{Row::ones, 1, 0.25}, {.choice = Dice(), .points = 0, .value = 0.5}};
    rank(options, 0.01);
    const Verdict verdict = judge(options, Row::ones);
    EXPECT_EQ(verdict, (Verdict{options[1], options[0], 0.25, grade_for(0.25)}));
    EXPECT_EQ(verdict, (Verdict{.chosen = options[1], .best = options[0], .loss = 0.25, .grade = Grade::blunder}));
    const Sheet sheet;
    const Throw thrown{dice_of("12345")};
    EXPECT_EQ((Puzzle{sheet, thrown, options}), (Puzzle{.sheet = sheet, .thrown = thrown, .options = options}));
    const Decision decision{1, 3, sheet, thrown, 0.5, verdict};
    EXPECT_EQ(decision,
              (Decision{.player = 1, .turn = 3, .sheet = sheet, .thrown = thrown, .luck = 0.5, .verdict = verdict}));
    EXPECT_EQ(decision.round(), 2);
    const std::array<Balance, 2> sums{{{1, 2}, {3, 4}}};
    EXPECT_EQ((Review{{decision}, sums, 0.5, 1, {0.75}, {Moment()}}), (Review{.decisions = {decision},
                                                                              .players = sums,
                                                                              .start = 0.5,
                                                                              .result = 1,
                                                                              .course = {0.75},
                                                                              .moments = {Moment()}}));
}

}  // namespace
}  // namespace sobremesa::generala
