// Naming those decisions, and setting them.
#include "sessions/generala/tasks.hpp"

#include <fmt/format.h>

namespace sobremesa::sessions {

std::string GeneralaTask::name() const {
    return day ? "daily/" + day_text(*day) : fmt::format("course/{}/{}", name_of(thumb), number);
}

GeneralaExercise GeneralaTask::exercise() const {
    if (!day) return exercise_of(thumb_exercise(thumb, number));
    Random random = random_of_day("generala", *day);
    return exercise_of(find_puzzle(generala::Table::for_endgames({}), random));
}

void GeneralaTask::note(RoutineBook& book, Answered answer) const {
    if (day) {
        book.note_day(*day, answer);
    } else {
        book.note_drill(drill_name(thumb), answer);
    }
}

std::optional<GeneralaTask> course_task_named(std::string_view name) {
    for (const generala::Thumb thumb : generala::all_thumbs) {
        for (int number = 1; number <= generala::exercises_per_thumb; ++number) {
            if (const GeneralaTask task{std::nullopt, thumb, number}; task.name() == name) return task;
        }
    }
    return std::nullopt;
}

RoutineBook generala_routine(const storage::DataDir& dir, std::string name, Calendar now) {
    return {dir, generala_folder(dir), std::move(name), std::move(now)};
}

}  // namespace sobremesa::sessions
