// What brings a person back, as a notebook keeps it: how each day's puzzle went, and when each drill is due.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "base/clock.hpp"
#include "storage/json.hpp"

namespace sobremesa::storage {

/// How the puzzle of one day has gone.
struct DayResult {
    int misses = 0;  ///< The wrong answers.
    bool is_solved = false;
    Stamp ended = 0;  ///< When it was solved or lost; 0 while it is open.

    bool operator==(const DayResult&) const = default;
};

/// How well something is known.
struct Drill {
    int streak = 0;           ///< How many times in a row it has been known when it was due.
    bool was_missed = false;  ///< The last answer was wrong, so the next right one only repeats what was just seen.
    std::int64_t due = 0;     ///< When it comes back, in seconds since 1970.
    Stamp practised = 0;

    bool operator==(const Drill&) const = default;
};

/// One person's puzzles of the day and drills.
struct Routine {
    std::map<int, DayResult> days;        ///< By the day since 1970.
    std::map<std::string, Drill> drills;  ///< Those that have been tried, by name.

    /// Adds all that the other has. Of a day, the result that came first holds; of a drill, the later practice.
    void merge(const Routine& other);

    bool operator==(const Routine&) const = default;
};

/// A routine as it is stored, for a FieldReader to call.
[[nodiscard]] Routine routine_in(const Json& fields);

/// A routine, to be stored.
[[nodiscard]] Json routine_json(const Routine& routine);

}  // namespace sobremesa::storage
