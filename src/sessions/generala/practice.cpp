// Choosing the next exercise, and judging an answer.
#include "sessions/generala/practice.hpp"

#include "base/text.hpp"
#include "generala/rules/reconstruction.hpp"
#include "sessions/generala/action.hpp"
#include "sessions/generala/refusal.hpp"

namespace sobremesa::sessions {
namespace {

/// Throws a Failure with the rules' reason, unless the choice is legal in the exercise.
void require_option(const GeneralaExercise& exercise, const generala::Choice& choice) {
    // The mover's column alone makes a game in which the same choices are legal.
    const generala::Sheet own = exercise.sheet.columns_of(std::array{exercise.sheet.player_to_move()});
    generala::Game game = reconstruct(own).value().log.game();
    game.play(generala::moves::LateRoll{exercise.thrown});
    require_legal(game, move_for(choice));
}

}  // namespace

GeneralaExercise exercise_of(const generala::Puzzle& puzzle) {
    return {{{}, {}}, puzzle.sheet, puzzle.thrown, {false, puzzle.options}, std::nullopt};
}

std::optional<ExplainedChoice> shortfall_of(const GeneralaExercise& exercise, const generala::Choice& choice) {
    require_option(exercise, choice);
    const generala::Option& chosen = exercise.ranked.option_for(choice);
    const generala::Option& best = exercise.ranked.options.front();
    if (generala::grade_for(best.value - chosen.value) <= Grade::good) return std::nullopt;
    return ExplainedChoice{
        .dice = exercise.thrown.dice, .chosen = chosen, .best = best, .is_estimate = exercise.ranked.is_estimate()};
}

GeneralaPractice::GeneralaPractice(storage::DataDir dir, GeneralaAdviser& adviser, std::uint64_t seed,
                                   std::string_view name, Calendar now)
    : dir_(std::move(dir)), adviser_(adviser), now_(std::move(now)), name_(trim(name)), random_(seed) {}

Person GeneralaPractice::pupil() const {
    if (name_.empty()) {
        const std::vector<storage::Seat>& seats = last_table().seats;
        const auto first = std::ranges::find(seats, storage::person, &storage::Seat::level);
        if (first != seats.end()) return {*first, static_cast<int>(first - seats.begin())};
    }
    return {{name_}, 0};
}

GeneralaExercise GeneralaPractice::next(const std::stop_token& stop) {
    std::optional<GeneralaExercise> exercise;
    const auto set = [&](LessonId lesson) {
        if (!stop.stop_requested()) exercise = exercise_for(lesson, stop);
        return exercise || stop.stop_requested();
    };
    const std::optional<LessonId> lesson = lessons(stop).next(last_, set);
    if (exercise) {
        last_ = lesson;
        return std::move(*exercise);
    }
    if (stop.stop_requested()) throw Failure("search.stopped", {});
    return exercise_of(find_puzzle(generala::Table::for_endgames(last_table().rules), random_));
}

std::optional<ExplainedChoice> GeneralaPractice::answer(const GeneralaExercise& exercise,
                                                        const generala::Choice& choice) const {
    const std::optional<ExplainedChoice> shortfall = shortfall_of(exercise, choice);
    if (shortfall) {
        skip(exercise);
    } else if (exercise.lesson) {
        lessons().mark_solved(*exercise.lesson);
    }
    return shortfall;
}

void GeneralaPractice::skip(const GeneralaExercise& exercise) const {
    if (exercise.lesson) lessons().postpone(*exercise.lesson);
}

const storage::TableSettings& GeneralaPractice::last_table() const {
    if (!last_table_) last_table_ = GeneralaHistory(dir_).last_table().value_or(storage::TableSettings());
    return *last_table_;
}

LessonQueue GeneralaPractice::lessons(const std::stop_token& stop) const {
    const GeneralaHistory history(dir_);
    const auto is_pupil = [this](const Person& someone) { return someone.key == pupil().key; };
    const auto review = [this, history, is_pupil, stop](int id) -> std::optional<std::vector<storage::Lesson>> {
        const GeneralaEntry game = history.entry(id);
        if (std::ranges::none_of(people_at(game.record.table.seats), is_pupil)) return std::nullopt;
        const GeneralaReview found = review_game(dir_, adviser_, game, stop);
        return found.analysis ? std::optional(lessons_in(found, game.record.table)) : std::nullopt;
    };
    // A game's mistakes are asked about in a row, and it is read once for all of them.
    const auto is_own = [this, is_pupil, game = 0, people = std::vector<Person>()](
                            int id, const storage::Lesson& lesson) mutable {
        if (std::exchange(game, id) != id) {
            const auto record =
                read_game(dir_, storage::GameShelf(generala_folder(dir_)), id, storage::read_generala_record);
            people = record ? people_at(record->table.seats) : std::vector<Person>();
        }
        return lesson.player < std::ssize(people) && is_pupil(people[lesson.player]);
    };
    return {dir_, generala_folder(dir_), now_, review, {is_own}};
}

std::optional<GeneralaExercise> GeneralaPractice::exercise_for(LessonId lesson, const std::stop_token& stop) const {
    std::optional<GeneralaExercise> exercise;
    dir_.attempt([&] {
        const GeneralaEntry game = GeneralaHistory(dir_).entry(lesson.game);
        const auto analysis = review_record(adviser_, game.record, stop).analysis;
        if (!analysis || lesson.decision < 0 || lesson.decision >= std::ssize(analysis->decisions)) return;
        const generala::Decision& decision = analysis->decisions[lesson.decision];
        exercise = {game.record.table.seats, decision.sheet, decision.thrown,
                    adviser_.rank(decision.sheet, decision.thrown, stop), lesson};
    });
    return exercise;
}

}  // namespace sobremesa::sessions
