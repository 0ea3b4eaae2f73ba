// Practice in Generala: one person's past mistakes, and then fresh puzzles.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "generala/review/puzzle.hpp"
#include "sessions/generala/coach.hpp"

namespace sobremesa::sessions {

/// A decision to get right.
struct GeneralaExercise {
    std::vector<storage::Seat> seats;
    generala::Sheet sheet;
    generala::Throw thrown;
    RankedOptions ranked;
    std::optional<LessonId> lesson;  ///< Nothing for a fresh puzzle.
};

/// A puzzle as an exercise.
[[nodiscard]] GeneralaExercise exercise_of(const generala::Puzzle& puzzle);

/// How a choice falls short in an exercise; nothing if it is right. Throws a Failure if it is not legal.
[[nodiscard]] std::optional<ExplainedChoice> shortfall_of(const GeneralaExercise& exercise,
                                                          const generala::Choice& choice);

/// Serves exercises to one person.
class GeneralaPractice {
public:
    /// Practice for the person called `name` or, with none, for the first one at the latest table. The puzzles follow
    /// from `seed`, and have that table's rules.
    GeneralaPractice(storage::DataDir dir, GeneralaAdviser& adviser, std::uint64_t seed, std::string_view name,
                     Calendar now);

    /// Whose mistakes it serves.
    [[nodiscard]] Person pupil() const;
    /// How many mistakes are known to be due.
    [[nodiscard]] int mistakes_due() const { return lessons().count_due(); }
    /// The next exercise. Throws a Failure if it is told to `stop` while it computes a table.
    [[nodiscard]] GeneralaExercise next(const std::stop_token& stop = {});
    /// Takes an answer: nothing if it is right, or else how it falls short. Throws a Failure if it is not legal.
    [[nodiscard]] std::optional<ExplainedChoice> answer(const GeneralaExercise& exercise,
                                                        const generala::Choice& choice) const;
    /// Gives up on the exercise for now.
    void skip(const GeneralaExercise& exercise) const;

private:
    /// The settings of the latest table. Finding it takes listing the shelf, so that waits until they are needed.
    [[nodiscard]] const storage::TableSettings& last_table() const;
    /// The queue of the pupil's mistakes.
    [[nodiscard]] LessonQueue lessons(const std::stop_token& stop = {}) const;
    /// The exercise for a past mistake, unless its game has changed or gone.
    [[nodiscard]] std::optional<GeneralaExercise> exercise_for(LessonId lesson, const std::stop_token& stop) const;

    storage::DataDir dir_;
    GeneralaAdviser& adviser_;
    Calendar now_;
    std::string name_;
    mutable std::optional<storage::TableSettings> last_table_;
    std::optional<LessonId> last_;
    Random random_;
};

}  // namespace sobremesa::sessions
