// From a saved game to its review and its lessons.
#include "sessions/connect4/coach.hpp"

namespace sobremesa::sessions {
namespace {

/// The mistakes of X, leaving out the moves that were taken from another game.
std::vector<storage::Lesson> own_mistakes(const storage::Connect4Record& record, const connect4::Review& review) {
    std::vector<storage::Lesson> lessons;
    for (int index = record.given_moves; index < std::ssize(review.moves); ++index) {
        const connect4::Verdict& verdict = review.moves[index];
        if (record.game.is_own_move(index) && verdict.grade >= Grade::mistake)
            lessons.push_back({index, verdict.player});
    }
    return lessons;
}

}  // namespace

bool deserves_warning(const connect4::Verdict& verdict) {
    using enum connect4::Reason::Kind;
    const bool overlooks_a_four = verdict.reason.kind == allows_win || verdict.reason.kind == misses_win;
    return verdict.grade >= Grade::mistake || (overlooks_a_four && verdict.grade != Grade::best);
}

Connect4Review review_game(const storage::Replay& game, const Progress& progress) {
    return {game, connect4::review(game.size, game.moves, progress).value()};
}

Connect4Review review_game(const Connect4Player& player, std::optional<int> id, const Progress& progress) {
    const auto saved = id ? std::optional(player.open(*id).record()) : std::nullopt;
    if (saved && !saved->result() && saved->is_ranked()) throw Failure("review.still_ranked", {});
    Connect4Review review = review_game(saved ? saved->game : player.game_or_last(std::nullopt), progress);
    player.dir().attempt([&] {
        // The last game's file may come from the original game, and then it is not in the history.
        if (!id) id = player.last_finished();
        if (!id) return;
        const storage::Connect4Record record = saved ? *saved : player.open(*id).record();
        if (!record.result() || record.game != review.game) return;
        record_lessons(player.dir(), player.folder(), *id, own_mistakes(record, review.verdicts));
    });
    return review;
}

storage::Replay Connect4Exercise::solved() const {
    storage::Replay won = game;
    if (puzzle) won.moves.insert(won.moves.end(), puzzle->solution.begin(), puzzle->solution.end());
    return won;
}

Connect4Practice::Connect4Practice(const Connect4Player& player, const Progress& progress, std::uint64_t seed)
    : player_(player),
      lessons_(player.dir(), player.folder(),
               [player, progress](int id) {
                   return own_mistakes(player.open(id).record(), review_game(player, id, progress).verdicts);
               }),
      random_(seed) {}

Connect4Exercise Connect4Practice::next() {
    while (const auto lesson = lessons_.next()) {
        if (auto exercise = exercise_for(*lesson)) return std::move(*exercise);
    }
    // A board too small for puzzles gives way to the classic one.
    for (connect4::Size size = player_.board_size();; size = {7, 6}) {
        if (const auto puzzle = find_puzzle(size, random_)) {
            return {.game = {size, puzzle->moves.size() % 2 == 1, puzzle->moves}, .puzzle = puzzle};
        }
    }
}

bool Connect4Practice::answer(const Connect4Exercise& exercise, int column) {
    if (exercise.puzzle) return column == exercise.puzzle->solution.front();
    if (column == exercise.mistake || judge(exercise.game.position(), column).grade > Grade::good) return false;
    lessons_.mark_solved(*exercise.lesson);
    return true;
}

void Connect4Practice::skip(const Connect4Exercise& exercise) {
    if (exercise.lesson) lessons_.postpone(*exercise.lesson);
}

std::optional<Connect4Exercise> Connect4Practice::exercise_for(LessonId lesson) const {
    std::optional<Connect4Exercise> exercise;
    player_.dir().attempt([&] {
        const storage::Replay game = player_.game_or_last(lesson.game);
        if (lesson.decision < 0 || lesson.decision >= std::ssize(game.moves)) return;
        exercise = {.game = game.first(lesson.decision), .lesson = lesson, .mistake = game.moves[lesson.decision]};
    });
    return exercise;
}

}  // namespace sobremesa::sessions
