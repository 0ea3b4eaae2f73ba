// From a saved game to its review and its lessons.
#include "sessions/generala/coach.hpp"

#include "generala/review/puzzle.hpp"

namespace sobremesa::sessions {
namespace {

/// Each player's total after each round, the last of which may be incomplete.
std::vector<std::vector<int>> totals_by_round(const generala::Game& game) {
    const int players = game.sheet().players();
    generala::Sheet sheet(game.sheet().rules(), players);
    std::vector<std::vector<int>> rounds;
    for (const generala::Turn& turn : game.turns()) {
        if (turn.player == 0) rounds.push_back(rounds.empty() ? std::vector<int>(players) : rounds.back());
        sheet.set(turn.player, turn.row, turn.points);
        rounds.back()[turn.player] = sheet.total(turn.player);
    }
    return rounds;
}

/// The mistakes that people, and not the computer, made.
std::vector<storage::Lesson> lessons_in(const GeneralaReview& review, const storage::TableSettings& table) {
    std::vector<storage::Lesson> lessons;
    if (!review.analysis) return lessons;
    for (int index = 0; const generala::Decision& decision : review.analysis->decisions) {
        if (decision.verdict.grade >= Grade::mistake && table.seats[decision.player].level == storage::person) {
            lessons.push_back({index, decision.player});
        }
        ++index;
    }
    return lessons;
}

/// Reviews a game, and notes nothing.
GeneralaReview review_record(GeneralaAdviser& adviser, const storage::GeneralaRecord& record,
                             const std::stop_token& stop) {
    // In the order of generala::Unreviewable.
    static constexpr std::array reasons{"review.not_two_players", "review.missing_rolls", "review.broken_rules"};
    const generala::Game& game = record.game;
    GeneralaReview review{.totals = totals_by_round(game)};
    if (const auto reason = why_unreviewable(record.table.rules, game.sheet().players(), game.turns())) {
        review.why_not = {reasons.at(static_cast<std::size_t>(*reason))};
        return review;
    }
    generala::Review& analysis =
        review.analysis.emplace(generala::review(adviser.table(record.table.rules, stop), game.turns()));
    if (record.resigned) {  // Resigning is a choice that gives away whatever chance was left.
        const double result = game.player() == 0 ? 0 : 1;
        analysis.players.at(game.player()).loss += std::abs(result - analysis.result);
        analysis.result = result;
    }
    return review;
}

}  // namespace

GeneralaReview review_game(const storage::DataDir& dir, GeneralaAdviser& adviser, const GeneralaEntry& game,
                           const std::stop_token& stop) {
    GeneralaReview review = review_record(adviser, game.record, stop);
    if (review.analysis && game.record.is_over()) {
        record_lessons(dir, generala_folder(dir), game.id, lessons_in(review, game.record.table));
    }
    return review;
}

GeneralaPractice::GeneralaPractice(const storage::DataDir& dir, GeneralaAdviser& adviser, std::uint64_t seed,
                                   const std::stop_token& stop)
    : dir_(dir),
      adviser_(adviser),
      stop_(stop),
      lessons_(dir, generala_folder(dir),
               [dir, &adviser, stop](int id) {
                   const GeneralaEntry game = GeneralaHistory(dir).entry(id);
                   return lessons_in(review_game(dir, adviser, game, stop), game.record.table);
               }),
      random_(seed) {}

GeneralaExercise GeneralaPractice::next() {
    while (const auto lesson = lessons_.next()) {
        if (auto exercise = exercise_for(*lesson)) return std::move(*exercise);
    }
    if (stop_.stop_requested()) throw Failure("search.stopped", {});
    const generala::Puzzle puzzle = find_puzzle(generala::Table::for_endgames({}), random_);
    return {{{}, {}}, puzzle.sheet, puzzle.thrown, {false, puzzle.options}, std::nullopt};
}

bool GeneralaPractice::answer(const GeneralaExercise& exercise, const generala::Choice& choice) {
    const double loss = exercise.ranked.options.front().value - exercise.ranked.option_for(choice).value;
    if (generala::grade_for(loss) > Grade::good) return false;
    if (exercise.lesson) lessons_.mark_solved(*exercise.lesson);
    return true;
}

void GeneralaPractice::skip(const GeneralaExercise& exercise) {
    if (exercise.lesson) lessons_.postpone(*exercise.lesson);
}

std::optional<GeneralaExercise> GeneralaPractice::exercise_for(LessonId lesson) const {
    std::optional<GeneralaExercise> exercise;
    dir_.attempt([&] {
        const GeneralaEntry game = GeneralaHistory(dir_).entry(lesson.game);
        const auto analysis = review_record(adviser_, game.record, stop_).analysis;
        if (!analysis || lesson.decision < 0 || lesson.decision >= std::ssize(analysis->decisions)) return;
        const generala::Decision& decision = analysis->decisions[lesson.decision];
        exercise = {game.record.table.seats, decision.sheet, decision.thrown,
                    adviser_.rank(decision.sheet, decision.thrown), lesson};
    });
    return exercise;
}

}  // namespace sobremesa::sessions
