// Replays a game through the table.
#include "generala/review/review.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <tuple>

namespace sobremesa::generala {
namespace {

/// The throw that the turn's roll number `roll`, from 1, left on the table.
Throw throw_of(const Turn& turn, int roll) { return {turn.rolls[roll - 1], roll}; }

/// Whether each roll follows from the one before and the dice that were kept.
bool rolls_follow(const Turn& turn) {
    if (turn.rolls.size() > rolls_per_turn || turn.keeps.size() + 1 != turn.rolls.size()) return false;
    for (std::size_t roll = 0; roll < turn.keeps.size(); ++roll) {
        const Dice& kept = turn.keeps[roll];
        if (kept.size() == dice_count || !turn.rolls[roll].contains(kept) || !turn.rolls[roll + 1].contains(kept)) {
            return false;
        }
    }
    return std::ranges::all_of(turn.rolls, [](const Dice& dice) { return dice.size() == dice_count; });
}

/// Whether the rules allow a turn, which has its rolls, on the sheet.
bool is_legal(const Turn& turn, const Sheet& sheet) {
    if (sheet.is_finished() || turn.player != sheet.player_to_move() || !rolls_follow(turn)) return false;
    if (throw_of(turn, 1).is_generala_real()) {
        return turn.keeps.empty() && turn.row == Row::generala && turn.points == generala_real_points;
    }
    const Throw last = throw_of(turn, static_cast<int>(turn.rolls.size()));
    return std::ranges::count(sheet.open_rows(turn.player), turn.row) == 1 &&
           turn.points == sheet.points_for(turn.player, last, turn.row);
}

/// Turns player 0's value into `player`'s, or back.
double seen_by(int player, double value) { return player == 0 ? value : 1 - value; }

/// Adds a turn to the review, whose `result` is the value so far. Each roll is measured from the value of the choice
/// before it, so the sums agree whatever the table has rounded.
void review_turn(const Turn& turn, const Sheet& sheet, const Advice& advice, Review& report) {
    double value = seen_by(turn.player, report.result);
    for (int roll = 1; roll <= std::ssize(turn.rolls); ++roll) {
        const Throw thrown = throw_of(turn, roll);
        const Choice choice = roll <= std::ssize(turn.keeps) ? Choice(turn.keeps[roll - 1]) : Choice(turn.row);
        const Verdict verdict = judge(advice.options(thrown), choice);
        const double luck = verdict.best.value - value;
        report.decisions.push_back({turn.player, static_cast<int>(report.course.size()), sheet, thrown, luck, verdict});
        report.players[turn.player].luck += luck;
        report.players[turn.player].loss += verdict.loss;
        value = verdict.chosen.value;
    }
    report.result = seen_by(turn.player, value);
    report.course.push_back(report.result);
}

/// How far a moment moved the game.
double swing_of(const Moment& moment) { return std::abs(moment.after - moment.before); }

/// The largest swings, at most one to a turn so that each tells something new. The third must be large to count.
std::vector<Moment> deciding_moments(std::span<const Decision> decisions) {
    std::vector<Moment> swings;
    for (std::size_t place = 0; place < decisions.size(); ++place) {
        const Verdict& verdict = decisions[place].verdict;
        swings.push_back({place, Moment::Cause::luck, verdict.best.value - decisions[place].luck, verdict.best.value});
        if (verdict.loss > 0)
            swings.push_back({place, Moment::Cause::choice, verdict.best.value, verdict.chosen.value});
    }
    std::ranges::sort(swings, {}, [](const Moment& it) { return std::tuple(-swing_of(it), it.decision, it.cause); });

    constexpr double large_swing = 0.1;
    const auto turn_of = [&](const Moment& moment) { return decisions[moment.decision].turn; };
    std::vector<Moment> moments;
    for (const Moment& swing : swings) {
        if (moments.size() >= (swing_of(swing) < large_swing ? 2U : 3U)) break;
        if (std::ranges::count(moments, turn_of(swing), turn_of) == 0) moments.push_back(swing);
    }
    std::ranges::sort(moments, {}, &Moment::decision);
    return moments;
}

}  // namespace

std::optional<Unreviewable> why_unreviewable(Rules rules, int players, std::span<const Turn> turns) {
    if (players != 2) return Unreviewable::not_two_players;
    if (std::ranges::any_of(turns, [](const Turn& turn) { return turn.rolls.empty(); })) {
        return Unreviewable::missing_rolls;
    }
    Sheet sheet(rules);
    for (const Turn& turn : turns) {
        if (!is_legal(turn, sheet)) return Unreviewable::broken_rules;
        sheet.set(turn.player, turn.row, turn.points);
    }
    return std::nullopt;
}

Review review(const Table& table, std::span<const Turn> turns) {
    if (why_unreviewable(table.rules(), 2, turns)) throw std::invalid_argument("the game cannot be reviewed");
    Sheet sheet(table.rules());
    Review report;
    report.start = report.result = table.value(sheet);
    for (const Turn& turn : turns) {
        review_turn(turn, sheet, table.advice(sheet), report);
        sheet.set(turn.player, turn.row, turn.points);
    }
    report.moments = deciding_moments(report.decisions);
    return report;
}

}  // namespace sobremesa::generala
