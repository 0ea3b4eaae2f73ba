// Reviews a game from its last move to its first, so that what is proved about the end helps to judge what led to it.
#include "connect4/review/review.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

namespace sobremesa::connect4 {
namespace {

/// The moves share this work. What the easy ones at the end do not need goes to the earlier ones.
constexpr std::uint64_t work_for_game = 12'000'000;
constexpr std::uint64_t most_work_for_move = 1'000'000;
constexpr std::size_t most_moments = 3;
constexpr std::size_t fewest_moments = 2;

/// The indexes of the moves that gave most away, the gravest first. Of two alike, the later mattered more.
std::vector<int> worst_errors(const std::vector<Verdict>& verdicts) {
    std::vector<int> errors;
    for (int index = 0; index < std::ssize(verdicts); ++index) {
        if (verdicts[index].grade >= Grade::doubtful && verdicts[index].loss > 0) errors.push_back(index);
    }
    // The last error after which its maker's loss stayed proved is the one that lost the game, however small it looks.
    const auto lost_the_game = [&](int index) {
        const double lost = verdicts[index].player == 0 ? -1 : 1;
        return std::ranges::all_of(std::span(verdicts).subspan(index),
                                   [&](const Verdict& later) { return later.value == lost; });
    };
    std::ranges::sort(errors, std::greater{},
                      [&](int index) { return std::tuple(lost_the_game(index), verdicts[index].loss, index); });
    errors.resize(std::min(errors.size(), most_moments));
    return errors;
}

/// The moments of a game, in order.
std::vector<int> find_moments(const std::vector<Verdict>& verdicts) {
    using enum Reason::Kind;
    std::vector<int> moments = worst_errors(verdicts);
    const auto after_errors = verdicts.begin() + (moments.empty() ? 0 : moments.front() + 1);
    for (const Reason::Kind kind : {wins_by_force, makes_two_threats, wins_now}) {
        const auto found = std::find_if(after_errors, verdicts.end(),
                                        [&](const Verdict& verdict) { return verdict.reason.kind == kind; });
        if (moments.size() < fewest_moments && found != verdicts.end())
            moments.push_back(static_cast<int>(found - verdicts.begin()));
    }
    std::ranges::sort(moments);
    return moments;
}

}  // namespace

std::optional<Review> review(Size size, std::span<const int> moves, const Progress& progress,
                             const std::stop_token& stop) {
    if (find_illegal_move(size, moves)) throw std::invalid_argument("the moves are not a game");
    Coach coach(stop);
    std::vector<Verdict> verdicts(moves.size());
    std::uint64_t work_left = work_for_game;
    for (std::size_t left = moves.size(); left > 0; --left) {
        const Position position(size, moves.first(left - 1));
        const std::uint64_t work = std::min(most_work_for_move, work_left / left);
        const Analysis analysis = coach.analyze(position, work);
        work_left -= work - analysis.work_left;
        verdicts[left - 1] = coach.verdict_on(position, analysis, moves[left - 1]);
        if (stop.stop_requested()) return std::nullopt;
        if (progress) progress(1 - static_cast<double>(left - 1) / static_cast<double>(moves.size()));
    }
    return Review{verdicts, find_moments(verdicts)};
}

}  // namespace sobremesa::connect4
