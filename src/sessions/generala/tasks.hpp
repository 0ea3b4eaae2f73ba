// The decisions of Generala that are the same for everybody: the puzzle of the day, and the course's exercises.
#pragma once

#include "generala/course/thumbs.hpp"
#include "sessions/generala/practice.hpp"
#include "sessions/routine.hpp"

namespace sobremesa::sessions {

/// Which of them: a day's, or else an exercise of a rule of thumb.
struct GeneralaTask {
    std::optional<Day> day;
    generala::Thumb thumb = generala::Thumb::bare_trio;
    int number = 1;

    /// "daily/DAY" or "course/RULE/NUMBER".
    [[nodiscard]] std::string name() const;
    /// The decision, under the brief's rules.
    [[nodiscard]] GeneralaExercise exercise() const;
    /// Notes an answer to it.
    void note(RoutineBook& book, Answered answer) const;
};

/// The exercise of the course with this name, if there is one.
[[nodiscard]] std::optional<GeneralaTask> course_task_named(std::string_view name);

/// The name of a rule's drill.
[[nodiscard]] inline std::string drill_name(generala::Thumb thumb) { return std::string(name_of(thumb)); }

/// The routine of the person with this name.
[[nodiscard]] RoutineBook generala_routine(const storage::DataDir& dir, std::string name, Calendar now);

}  // namespace sobremesa::sessions
