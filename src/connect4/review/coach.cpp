// Turning an analysis into a grade and a reason.
#include "connect4/review/coach.hpp"

#include <algorithm>

#include "connect4/engine/published.hpp"
#include "connect4/review/contrast.hpp"
#include "connect4/review/forced_play.hpp"
#include "connect4/review/grading.hpp"
#include "connect4/review/tactics.hpp"
#include "connect4/review/threats.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr std::uint64_t work_for_one_move = 650'000;

/// What one position of a line gets: some work, but no more than a part of what is left, so that it never runs out.
struct Ration {
    std::uint64_t work;
    std::uint64_t parts;

    /// The work that it gives when so much is `left`.
    [[nodiscard]] std::uint64_t of(std::uint64_t left) const { return std::min(work, left / parts); }
};
/// For each move of a forced line. It can be small, because the engine remembers the proof.
constexpr Ration for_line_move{10'000, 1000};
/// For one where that was not enough to find the winner's move again.
constexpr Ration for_hard_move{20'000, 16};
/// For the play that is expected after a move.
constexpr Ration for_sequel{work_for_expected_play, 50};
/// A hint is compared to the best column that gives away this much.
constexpr double telling_drop = 0.15;

/// The winner's score that is proved for a move that wins or loses.
int winners_score(const ColumnValue& move) {
    return move.result() == Result::win ? move.score.lower : -move.score.upper;
}

/// The most discs that the winner needs from `position`, if the mover plays a move that wins or loses.
int discs_needed(const Position& position, const ColumnValue& move) {
    return moves_to_win(position, move.result() == Result::win ? move.score.lower : move.score.upper);
}

/// Whether a move is proved to win or to lose within `moves_of_near_win`.
bool ends_soon(const Position& position, const ColumnValue& move) {
    return move.result().value_or(Result::draw) != Result::draw && discs_needed(position, move) <= moves_of_near_win;
}

/// Whether the plainest fault of a move is that it passes up a near win.
bool misses_near_win(const Position& position, const ColumnValue& played, const ColumnValue& best) {
    return best.result() == Result::win && ends_soon(position, best) && !ends_soon(position, played);
}

/// Whether a move loses soon in a lost game that the best column would have drawn out much longer.
bool hastens_loss(const Position& position, const ColumnValue& played, const ColumnValue& best) {
    return best.result() == Result::loss && ends_soon(position, played) &&
           discs_needed(position, best) > std::max(moves_of_near_win, discs_needed(position, played) + 1);
}

}  // namespace

Analysis survey(const Position& position, const std::stop_token& stop) { return Coach(stop).analyze(position); }

Analysis Coach::analyze(const Position& position, std::uint64_t work) { return study_.examine(position, work); }

Analysis Coach::analyze(const Position& position) { return analyze(position, work_for_one_move); }

Verdict Coach::verdict_on(const Position& position, const Analysis& analysis, int column) {
    return graded(position, analysis, column, Grade::best);
}

Verdict Coach::verdict_on_decisive(const Position& position, const Analysis& analysis, int column) {
    Verdict verdict = graded(position, analysis, column, Grade::mistake);
    verdict.decisive = true;
    return verdict;
}

Verdict Coach::advice(const Position& position, const Analysis& analysis) {
    Verdict verdict = verdict_on(position, analysis, analysis.best);
    const ColumnValue& best = analysis.of(analysis.best);
    std::vector<ColumnValue> worse = analysis.columns;
    std::erase_if(worse, [&](const ColumnValue& value) { return value.estimate > best.estimate - telling_drop; });
    if (worse.empty() || best.result() == Result::win || verdict.reason.kind == Reason::Kind::blocks) return verdict;
    const ColumnValue runner_up = std::ranges::max(worse, {}, &ColumnValue::estimate);
    const Contrast found =
        contrast(position, line_after(position, best.column), line_after(position, runner_up.column));
    // What one bad column allows is a reason for the best only if no other column avoids it.
    const bool is_alone = worse.size() + 1 == analysis.columns.size();
    const std::optional<Idea>& idea = is_alone ? found.main() : found.merit;
    if (idea) verdict.idea = idea;
    return verdict;
}

Moves Coach::line_after(const Position& position, int column) const {
    return expected_play(position, column, for_sequel.of(line_limit_));
}

void Coach::limit_lines(std::uint64_t work) {
    work_limit_ = study_.work_done() + work;
    line_limit_ = work;
}

Verdict Coach::graded(const Position& position, const Analysis& analysis, int column, Grade at_best) {
    const ColumnValue& played = analysis.of(column);
    const ColumnValue& best = analysis.of(analysis.best);
    const std::optional<Reason> oversight = find_oversight(position, column);
    Mark mark = mark_of(analysis, column, oversight || hastens_loss(position, played, best));
    mark.grade = std::max(mark.grade, at_best);
    mark.proved = mark.proved || column == published_column(position);
    const bool is_slower = played.result() == Result::win && mark.grade != Grade::best;
    const bool is_fine = mark.grade <= Grade::good && !is_slower;
    const auto reason = [&] {
        if (is_fine) return praise(position, played, mark.proved);
        return oversight ? *oversight : blame(position, played, best);
    };
    Verdict verdict{.player = position.player_to_move(),
                    .column = column,
                    .best = mark.grade == Grade::best ? column : analysis.best,
                    .grade = mark.grade,
                    .proved = mark.proved,
                    .reason = reason(),
                    .value = position.player_to_move() == 0 ? played.estimate : 0 - played.estimate,  // Never -0.
                    .value_proved = played.result().has_value(),
                    .loss = std::max(0.0, best.estimate - played.estimate)};
    if (!is_fine) {
        add_ideas(verdict, position, analysis, oversight);
    } else if (verdict.reason.kind != Reason::Kind::already_lost) {
        verdict.idea = contrast(position, plain_line(position, played), {}).merit;
    }
    return verdict;
}

void Coach::add_ideas(Verdict& error, const Position& position, const Analysis& analysis,
                      const std::optional<Reason>& oversight) const {
    const ColumnValue& played = analysis.of(error.column);
    const ColumnValue& best = analysis.of(analysis.best);
    const bool is_slower = played.result() == Result::win;
    Contrast found;
    bool merit_first = is_slower;
    if (oversight) {
        const Moves punished = oversight->line.empty() ? Moves{error.column} : oversight->line;
        found = contrast(position, plain_line(position, best), punished);
        merit_first = merit_first || oversight->kind == Reason::Kind::misses_win;
    } else {
        found = contrast(position, line_after(position, best.column), line_after(position, error.column));
        const bool fault_is_cause = played.result() == Result::loss && found.fault;
        merit_first =
            merit_first || misses_near_win(position, played, best) || (found.merit_matters_more && !fault_is_cause);
    }
    error.idea = merit_first ? found.merit : found.fault;
    if (!is_slower && best.result() != Result::loss) error.second_idea = merit_first ? found.fault : found.merit;
}

Moves Coach::plain_line(const Position& position, const ColumnValue& move) const {
    const bool wins_soon = move.result() == Result::win && ends_soon(position, move);
    return wins_soon ? line_after(position, move.column) : Moves{move.column};
}

Reason Coach::praise(const Position& position, const ColumnValue& played, bool proved) {
    using enum Reason::Kind;
    Reason plain = explain(position, played.column);
    if (plain.kind == wins_now || plain.kind == makes_two_threats || plain.kind == blocks) return plain;
    if (played.result() == Result::win) return with_forced_line(wins_by_force, position, played);
    if (played.column == published_column(position)) return {.kind = follows_proof};
    if (played.result() == Result::loss && proved)
        return {.kind = already_lost, .moves_to_win = discs_needed(position, played)};
    if (plain.kind == looks_good && played.result() == Result::draw && proved) return {.kind = holds_draw};
    return plain;
}

Reason Coach::blame(const Position& position, const ColumnValue& played, const ColumnValue& best) {
    using enum Reason::Kind;
    if (played.result() == Result::win) return with_forced_line(wins_slower, position, best);
    if (played.result() == Result::loss && !misses_near_win(position, played, best))
        return with_forced_line(loses_by_force, position, played);
    if (best.result() == Result::win) return with_forced_line(lets_win_slip, position, best);
    return {.kind = looks_worse};
}

Reason Coach::with_forced_line(Reason::Kind kind, const Position& position, const ColumnValue& move) {
    return {.kind = kind, .line = forced_line(position, move), .moves_to_win = discs_needed(position, move)};
}

Moves Coach::forced_line(const Position& position, const ColumnValue& move) {
    Moves line{move.column};
    bool winners_turn = move.result() == Result::loss;
    for (Position reached = position.after(move.column); !reached.is_over(); reached = reached.after(line.back())) {
        const auto loses_thread = [&](const Analysis& analysis) {
            return winners_turn && analysis.of(analysis.best).score.lower < winners_score(move);
        };
        const bool is_new = !study_.knows(reached);
        const Analysis* found =
            is_new ? &study_.examine(reached, for_line_move.of(work_left())) : &study_.recall(reached);
        if (is_new && loses_thread(*found)) found = &study_.examine(reached, for_hard_move.of(work_left()));
        if (loses_thread(*found)) break;
        line.push_back(found->best);
        winners_turn = !winners_turn;
    }
    return line;
}

std::uint64_t Coach::work_left() const { return work_limit_ - std::min(work_limit_, study_.work_done()); }

}  // namespace sobremesa::connect4
