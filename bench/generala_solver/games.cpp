// Plays the matches.
#include "games.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>

#include <fmt/format.h>

#include "base/environment.hpp"
#include "generala/review/verdict.hpp"
#include "generala/solver/computer.hpp"
#include "generala/solver/estimate.hpp"
#include "generala/solver/multiplayer.hpp"
#include "generala/solver/play.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/solitaire.hpp"
#include "generala/solver/support/cases.hpp"

namespace sobremesa::generala {
namespace {

/// The mean of a series, and its standard error.
class Tally {
public:
    /// Counts one more number.
    void add(double number) {
        ++count_;
        sum_ += number;
        squares_ += number * number;
    }
    /// The mean.
    [[nodiscard]] double mean() const { return sum_ / count_; }
    /// The standard error of the mean.
    [[nodiscard]] double error() const { return std::sqrt((squares_ / count_ - mean() * mean()) / (count_ - 1)); }
    /// Both, to print.
    [[nodiscard]] std::string text() const { return fmt::format("{:.5f} ± {:.5f}", mean(), error()); }

private:
    double count_ = 0;
    double sum_ = 0;
    double squares_ = 0;
};

/// A way to play the turn that is due on a sheet, which lasts as long as the turn.
using Strategy = std::function<Decide(const Sheet&)>;

/// Plays for the most points.
Decide for_points(const Sheet& sheet) {
    return [&](const Throw& thrown) { return options_for_points(sheet, thrown).front().choice; };
}

/// Plays by the estimate alone, even in the last round.
Decide by_estimate(const Sheet& sheet) {
    return [advice = Advice(estimate_turn(sheet), float_noise)](const Throw& thrown) { return advice.best(thrown); };
}

/// How one seat did in a game.
struct Outcome {
    double score = 0;  ///< 1, 0.5 or 0.
    double loss = 0;   ///< The chance that its choices gave away.
};

/// Plays one game. `seat` follows the strategy, unless that is empty, and all other play is perfect.
Outcome play_game(const Table& table, int seat, const Strategy& strategy, Random dice) {
    Outcome outcome;
    Sheet sheet;
    while (!sheet.is_finished()) {
        const Advice advice = table.advice(sheet);
        const bool is_perfect = !strategy || sheet.player_to_move() != seat;
        const Decide decide = is_perfect ? Decide() : strategy(sheet);
        play_turn(sheet, dice, [&](const Throw& thrown) {
            if (is_perfect) return advice.best(thrown);
            const Choice choice = decide(thrown);
            outcome.loss += judge(advice.options(thrown), choice).loss;
            return choice;
        });
    }
    const std::vector<int> winners = sheet.winners();
    outcome.score = winners.size() > 1 ? 0.5 : 1 - std::abs(winners.front() - seat);
    return outcome;
}

/// Prints a strategy's score against perfect play, in each seat by turns. Luck averages to nothing, so a half less
/// what its choices gave away is the same score with far less noise.
void play_match(const Table& table, const std::string& name, const Strategy& strategy, int games, Random dice) {
    Tally score;
    Tally without_luck;
    for (int game = 0; game < games; ++game) {
        const Outcome outcome = play_game(table, game % 2, strategy, dice.branch(game));
        score.add(outcome.score);
        without_luck.add(0.5 - outcome.loss);
    }
    fmt::print("{:<20} {}   {}\n", name, score.text(), without_luck.text());
}

/// The turn that is due, as a player who wants only points plays it. A Generala Real wins, and is no outcome.
TurnPlan collectors_turn(const Sheet& sheet) {
    return Solitaire::under(sheet.rules())->plan(Column(sheet, sheet.player_to_move()), 1, 0);
}

/// Prints level 5's share of the wins against players who want only points, in each seat by turns. If it played as
/// they do, it would have an equal share. So that, plus what each of its turns gains on theirs if all play for points
/// afterwards, is the same share with far less noise.
void play_against_collectors(int players, int games) {
    Tally share;
    Tally without_luck;
    Tally exact_turns;
    std::clock_t slowest = 0;
    for (int game = 0; game < games; ++game) {
        const int seat = game % players;
        Random dice = Random(30 + players).branch(game);
        Sheet sheet({}, players);
        double gain = 0;
        int exact = 0;
        while (!sheet.is_finished()) {
            if (sheet.player_to_move() != seat) {
                play_turn(sheet, dice, for_points(sheet));
                continue;
            }
            const std::clock_t start = std::clock();
            const Advice advice = advice_to_win(sheet);
            slowest = std::max(slowest, std::clock() - start);
            exact += advice.is_estimate() ? 0 : 1;
            const Advice afterwards(estimate_turn(sheet, 0), 0);
            gain += loss_of(collectors_turn(sheet), afterwards) - loss_of(advice.plan(), afterwards);
            play_turn(sheet, dice, [&](const Throw& thrown) { return advice.best(thrown); });
        }
        share.add(shares_of_win(sheet)[seat]);
        without_luck.add(1.0 / players + gain);
        exact_turns.add(exact);
    }
    fmt::print("{:<8} {}   {}   {:11.2f}   {:.3f}\n", players - 1, share.text(), without_luck.text(),
               exact_turns.mean(), static_cast<double>(slowest) / CLOCKS_PER_SEC);
}

}  // namespace

void play_tables(int games) {
    fmt::print("{:<8} {:<17}   {:<17}   exact turns   slowest answer, s\n", "rivals", "share of wins", "without luck");
    for (const int players : {6, 3}) play_against_collectors(players, games);
}

bool play_games(int games, int match_games) {
    const Table table = Table::with_every_layer({}, core_count());
    const Random dice(1);
    Tally first_player;
    for (int game = 0; game < games; ++game) first_player.add(play_game(table, 0, {}, dice.branch(game)).score);
    const double value = table.value(Sheet());
    fmt::print("The first player's value is {:.6f}. In {} perfect games: {}\n", value, games, first_player.text());
    fmt::print("A player who wants only points expects {:.2f}.\n\n", expected_total(Sheet(), 0));

    fmt::print("{:<20} {:<17}   without luck, in {} games\n", "against level 5", "score", match_games);
    Random slips(2);
    for (int level = 1; level < perfect_level; ++level) {
        const auto person = [&](const Sheet& sheet) -> Decide {
            return [&](const Throw& thrown) { return choose(level, sheet, thrown, slips, nullptr); };
        };
        play_match(table, fmt::format("level {}", level), person, match_games, Random(10 + level));
    }
    play_match(table, "playing for points", for_points, match_games, Random(10));
    play_match(table, "the estimate", by_estimate, match_games, Random(20));
    return std::abs(first_player.mean() - value) <= 3 * first_player.error();
}

}  // namespace sobremesa::generala
