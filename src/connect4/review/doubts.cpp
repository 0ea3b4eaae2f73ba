// What is at stake in each verdict, and which estimates it rests on.
#include "connect4/review/doubts.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

namespace sobremesa::connect4 {
namespace {

/// The stake of the move that looks decisive is 1. That of a move whose fall is shorter by this is e times less.
constexpr double fall_per_fold = 0.2;
/// Any move adds this share of what it seems to give away, and at least that of `least_drop`.
constexpr double stake_per_drop = 0.15;
constexpr double least_drop = 0.02;
/// A test moves an estimate by about so much, in log-odds.
constexpr double usual_correction = 0.3;
/// The share of a stake that passes from one position to the next, when the move played is the best.
constexpr double stake_passed_on = 0.9;
/// What is left to learn of an estimate that is nearly a win or a loss, beside 1 for an even one.
constexpr double least_openness = 0.05;

/// The best estimate among the columns that were not `played` and whose result is not proved, if there are any.
std::optional<double> alternative_to(int played, const Analysis& analysis) {
    std::optional<double> best;
    for (const ColumnValue& value : analysis.columns) {
        if (value.column != played && !value.result()) best = std::max(best.value_or(-1), value.estimate);
    }
    return best;
}

/// What the best column that was not `played` is worth in strong hands, unless that is proved to be no better.
double worth_of_other(int played, const Analysis& analysis) {
    return in_strong_hands(analysis.best == played ? alternative_to(played, analysis).value_or(-1)
                                                   : analysis.of(analysis.best).estimate);
}

/// How much it matters to get the verdict on each move right.
std::vector<double> stakes_of(const PlayedGame& game, std::span<const Analysis> analyses) {
    std::vector<double> stakes(game.moves.size());
    for (std::size_t index = 0; index < stakes.size(); ++index) {
        const int played = game.moves[index];
        const double drop =
            worth_of_other(played, analyses[index]) - in_strong_hands(analyses[index].of(played).estimate);
        stakes[index] = stake_per_drop * std::clamp(drop, least_drop, 1.0);
    }
    const std::vector<Suspect> suspects = suspects_of(game, analyses);
    const auto fall_of = [&](Suspect move) {
        return worth_of_other(game.moves[move.index], analyses[move.index]) - move.left;
    };
    double greatest = 0;
    for (const Suspect move : suspects) greatest = std::max(greatest, fall_of(move));
    for (const Suspect move : suspects) stakes[move.index] += std::exp((fall_of(move) - greatest) / fall_per_fold);
    return stakes;
}

/// Whether a column with this `estimate` is in the running against its `rival`: 1 unless it is behind, down to 0.
double contention(double estimate, double rival) {
    const double deficit = log_odds_of(rival) - log_odds_of(estimate);
    return std::min(1.0, 2 / (1 + std::exp(deficit / usual_correction)));
}

}  // namespace

std::optional<int> most_in_doubt(const PlayedGame& game, std::span<const Analysis> analyses,
                                 std::span<const std::uint64_t> costs) {
    const std::vector<double> stakes = stakes_of(game, analyses);
    std::optional<int> chosen;
    double greatest = 0;
    double inherited = 0;  // The stakes of the earlier verdicts that rest on this position's value.
    for (int index = 0; index < std::ssize(game.moves); ++index) {
        const Analysis& analysis = analyses[index];
        const double played = analysis.of(game.moves[index]).estimate;
        if (analysis.of(analysis.best).result() == Result::win) {
            inherited = stakes[index];
            continue;
        }
        const std::optional<double> other = alternative_to(game.moves[index], analysis);
        if (!other) continue;
        const double openness = 1 + least_openness - std::pow(in_strong_hands(*other), 2);
        const double worth =
            (inherited + stakes[index]) * contention(*other, played) * openness / static_cast<double>(costs[index]);
        if (worth > greatest) std::tie(greatest, chosen) = std::pair(worth, index);
        inherited =
            inherited * stake_passed_on * contention(played, *other) + stakes[index] * contention(*other, played);
    }
    return chosen;
}

}  // namespace sobremesa::connect4
