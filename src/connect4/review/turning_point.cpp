// Walking back from the end of a game to the last time that its loser stood well.
#include "connect4/review/turning_point.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace sobremesa::connect4 {
namespace {

/// Fitted to games that level 5 played on from 10x10 openings.
constexpr double log_odds_in_strong_hands = 1.6;
constexpr double longest_odds_estimate = 0.9999;
/// A player whose estimate is above this wins three games in four in strong hands, so has not lost yet.
constexpr double clearly_ahead = 0.33;
/// The share of what the rival's later errors gave back that is taken off a move's blame.
constexpr double pardoned_share = 0.3;
/// One who gives up above this estimate has lost by a move only if that gave away `least_fatal_drop` in strong hands.
constexpr double clearly_lost = -0.5;
constexpr double least_fatal_drop = 0.5;

}  // namespace

double log_odds_of(double estimate) {
    return 2 * std::atanh(std::clamp(estimate, -longest_odds_estimate, longest_odds_estimate));
}

double in_strong_hands(double estimate) { return std::tanh(log_odds_in_strong_hands * log_odds_of(estimate) / 2); }

std::vector<Suspect> suspects_of(const PlayedGame& game, std::span<const Analysis> analyses) {
    std::vector<Suspect> suspects;
    double since = -1;  // The loser's best estimate from each move on.
    for (int index = static_cast<int>(game.moves.size()) - 1; index >= 0 && game.loser; --index) {
        const ColumnValue& played = analyses[index].of(game.moves[index]);
        const bool is_losers = index % 2 == game.loser;
        since = std::max(since, is_losers ? played.estimate : -played.estimate);
        if (since > clearly_ahead || (is_losers ? played.score.lower >= 0 : played.score.upper <= 0)) break;
        const double left = std::lerp(in_strong_hands(played.estimate), in_strong_hands(since), pardoned_share);
        if (is_losers) suspects.push_back({index, left});
    }
    return suspects;
}

std::optional<int> turning_point(const PlayedGame& game, std::span<const Analysis> analyses) {
    std::optional<int> turning;
    double greatest = 0;
    for (const auto [index, left] : suspects_of(game, analyses)) {
        const double fall = in_strong_hands(analyses[index].of(analyses[index].best).estimate) - left;
        if (fall > greatest && analyses[index].best != game.moves[index])
            std::tie(greatest, turning) = std::pair(fall, index);
    }
    if (!turning || greatest >= least_fatal_drop) return turning;
    const double last = analyses[game.moves.size() - 1].of(game.moves.back()).estimate;
    const bool loser_moved_last = (std::ssize(game.moves) - 1) % 2 == game.loser;
    return (loser_moved_last ? last : -last) > clearly_lost ? std::nullopt : turning;
}

}  // namespace sobremesa::connect4
