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

/// How much it matters to get the verdict on each move right.
std::vector<double> stakes_of(const PlayedGame& game, std::span<const Analysis> analyses) {
    std::vector<double> stakes(game.moves.size());
    std::vector<std::pair<int, double>> falls;  // Of the loser's moves: what each seems to give away for good.
    double since = -1;
    for (int index = static_cast<int>(game.moves.size()) - 1; index >= 0; --index) {
        const Analysis& analysis = analyses[index];
        const int column = game.moves[index];
        const double played = in_strong_hands(analysis.of(column).estimate);
        const double other = in_strong_hands(analysis.best == column ? alternative_to(column, analysis).value_or(-1)
                                                                     : analysis.of(analysis.best).estimate);
        stakes[index] = stake_per_drop * std::clamp(other - played, least_drop, 1.0);
        const bool is_losers = index % 2 == game.loser;
        since = std::max(since, is_losers ? played : -played);
        if (is_losers) falls.emplace_back(index, other - since);
    }
    double greatest = 0;
    for (const auto& [index, fall] : falls) greatest = std::max(greatest, fall);
    for (const auto& [index, fall] : falls) stakes[index] += std::exp((fall - greatest) / fall_per_fold);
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
