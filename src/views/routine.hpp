// What is said of a person's routine, in either game.
#pragma once

#include "sessions/routine.hpp"
#include "storage/json.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// How many things of each kind are waiting.
struct Backlog {
    int drills = 0;
    int mistakes = 0;
};

/// Which try at a day's puzzle is next, or that it no longer counts.
[[nodiscard]] Message tries_sentence(const storage::DayResult& result);

/// How a day's puzzle stands, with the streak and a text to share that tells no move; and what else is `due`. With no
/// `book`, it is for somebody who has given no name.
[[nodiscard]] storage::Json today_page(std::string_view title, const sessions::RoutineBook* book, sessions::Day day,
                                       Backlog backlog, const Catalogue& catalogue);

/// When a drill comes back, or that it is new or due.
[[nodiscard]] Message drill_sentence(const sessions::RoutineBook& book, const std::string& name);

}  // namespace sobremesa::views
