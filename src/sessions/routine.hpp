// One person's puzzle of the day and drills, in either game. A puzzle of the day allows three wrong answers, and a
// streak is the days in a row on which it was solved. A drill that is known when it is due comes back after a day, then
// after 3, 7 and 21, and from then on every 60.
#pragma once

#include "base/random.hpp"
#include "sessions/lesson_queue.hpp"

namespace sobremesa::sessions {

/// A day of the calendar, as the days since 1970.
using Day = int;

/// The day that "2027-01-04" names, if there is one.
[[nodiscard]] std::optional<Day> parse_day(std::string_view text);

/// A day as `parse_day` reads it.
[[nodiscard]] std::string day_text(Day day);

/// The day in Greenwich. Anywhere else it is that, the one before or the one after.
[[nodiscard]] Day day_at(const Calendar& now);

/// What a game's puzzle of a day follows from, on every device.
[[nodiscard]] Random random_of_day(std::string_view game, Day day);

/// With so many wrong answers, a puzzle of the day is lost.
inline constexpr int daily_tries = 3;

/// An answer to a puzzle or a drill.
enum class Answered { right, wrong, given_up };

/// Where a drill stands.
enum class DrillState { fresh, due, resting };

/// Reads and notes a person's routine.
class RoutineBook {
public:
    /// The routine of the person called `name`, in the notebook of `folder`. With no name, it is that of its owner.
    RoutineBook(storage::DataDir dir, Path folder, std::string name, Calendar now);

    /// How a day's puzzle has gone so far.
    [[nodiscard]] storage::DayResult result_of(Day day) const;
    /// The streak that reaches `day`, or the day before while that day's puzzle is open.
    [[nodiscard]] int streak_on(Day day) const;
    /// The longest streak there has been.
    [[nodiscard]] int best_streak() const;
    /// Notes an answer to a day's puzzle, unless that is over.
    void note_day(Day day, Answered answer);

    /// What is noted of a drill.
    [[nodiscard]] storage::Drill drill(const std::string& name) const;
    /// Where it stands.
    [[nodiscard]] DrillState state_of(const std::string& name) const;
    /// In how many days a resting drill comes back, from 1.
    [[nodiscard]] int days_until(const std::string& name) const;
    /// Notes an answer. A right one counts unless the drill is resting or has just been missed.
    void note_drill(const std::string& name, Answered answer);

private:
    /// All that a notebook has of the person, under any name that they have had.
    [[nodiscard]] storage::Routine own_in(const storage::Notebook& notebook) const;
    /// Changes the routine, and stores it if it can.
    void change(const std::function<void(storage::Routine&)>& edit);

    storage::DataDir dir_;
    Path folder_;
    std::string name_;
    Calendar now_;
    storage::Routine routine_;
};

}  // namespace sobremesa::sessions
