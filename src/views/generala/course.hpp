// What Generala's course says, and its exercises and the puzzle of the day as the page takes them.
#pragma once

#include "sessions/generala/tasks.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// Each part of the course, with its rules: their words, their worth, and the exercise that is next for the pupil.
[[nodiscard]] storage::Json thumbs_page(const sessions::RoutineBook& book, const Catalogue& catalogue);

/// A task as an exercise, with a `label` on how it stands, and the name of the one that is `next`, if there is one. A
/// rule is told as its `lesson` only once the exercise `is_done`.
[[nodiscard]] storage::Json task_page(const sessions::GeneralaTask& task, const sessions::GeneralaExercise& exercise,
                                      const sessions::RoutineBook& book, bool is_done, const Catalogue& catalogue);

}  // namespace sobremesa::views
