// Turning an analysis into a grade and a reason.
#include "connect4/review/coach.hpp"

#include <algorithm>
#include <stdexcept>

#include "connect4/review/grading.hpp"
#include "connect4/review/tactics.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr std::uint64_t work_for_one_move = 1'000'000;
/// For each move of a forced line. It can be small, because the engine remembers the proof.
constexpr std::uint64_t work_for_line_move = 20'000;

/// The winner's score that is proved for a move that wins or loses.
int winners_score(const ColumnValue& move) {
    return move.result() == Result::win ? move.score.lower : -move.score.upper;
}

/// The most discs that the winner needs from `position`, if the mover plays a move that wins or loses.
int discs_needed(const Position& position, const ColumnValue& move) {
    return moves_to_win(position, move.result() == Result::win ? move.score.lower : move.score.upper);
}

}  // namespace

Verdict judge(const Position& position, int column, const std::stop_token& stop) {
    if (!position.can_play(column)) throw std::invalid_argument("the column has no room");
    Coach coach(stop);
    return coach.verdict_on(position, coach.analyze(position, work_for_one_move), column);
}

Verdict hint(const Position& position, const std::stop_token& stop) {
    Coach coach(stop);
    const Analysis analysis = coach.analyze(position, work_for_one_move);
    return coach.verdict_on(position, analysis, analysis.best);
}

Analysis Coach::analyze(const Position& position, std::uint64_t work) {
    return engine_.analyze(position, {.work = work}, stop_);
}

Verdict Coach::verdict_on(const Position& position, const Analysis& analysis, int column) {
    const ColumnValue& played = analysis.of(column);
    const ColumnValue& best = analysis.of(analysis.best);
    const std::optional<Reason> oversight = find_oversight(position, column);
    const Mark mark = mark_of(analysis, column, oversight.has_value());
    const bool is_fine = mark.grade == Grade::best || (mark.grade == Grade::good && played.result() != Result::win);
    const auto reason = [&] {
        if (is_fine) return praise(position, played, mark.proved);
        return oversight ? *oversight : blame(position, played, best);
    };
    return {.player = position.player_to_move(),
            .column = column,
            .best = mark.grade == Grade::best ? column : analysis.best,
            .grade = mark.grade,
            .proved = mark.proved,
            .reason = reason(),
            .value = position.player_to_move() == 0 ? played.estimate : 0 - played.estimate,  // Never -0.
            .value_proved = played.result().has_value(),
            .loss = std::max(0.0, best.estimate - played.estimate)};
}

Reason Coach::praise(const Position& position, const ColumnValue& played, bool proved) {
    using enum Reason::Kind;
    Reason plain = explain(position, played.column);
    if (plain.kind == wins_now || plain.kind == makes_two_threats || plain.kind == blocks) return plain;
    if (played.result() == Result::win) return with_forced_line(wins_by_force, position, played);
    if (played.result() == Result::loss && proved)
        return {.kind = already_lost, .moves_to_win = discs_needed(position, played)};
    if (plain.kind == looks_good && played.result() == Result::draw && proved) return {.kind = holds_draw};
    return plain;
}

Reason Coach::blame(const Position& position, const ColumnValue& played, const ColumnValue& best) {
    using enum Reason::Kind;
    if (played.result() == Result::win) return with_forced_line(wins_slower, position, best);
    if (played.result() == Result::loss) return with_forced_line(loses_by_force, position, played);
    if (best.result() == Result::win) return with_forced_line(lets_win_slip, position, best);
    return {.kind = looks_worse};
}

Reason Coach::with_forced_line(Reason::Kind kind, const Position& position, const ColumnValue& move) {
    Moves line{move.column};
    bool winners_turn = move.result() == Result::loss;
    for (Position reached = position.after(move.column); !reached.is_over(); reached = reached.after(line.back())) {
        const Analysis analysis = analyze(reached, work_for_line_move);
        if (winners_turn && analysis.of(analysis.best).score.lower < winners_score(move)) break;
        line.push_back(analysis.best);
        winners_turn = !winners_turn;
    }
    return {.kind = kind, .line = line, .moves_to_win = discs_needed(position, move)};
}

}  // namespace sobremesa::connect4
