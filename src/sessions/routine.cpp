// Counting days, and spacing drills.
#include "sessions/routine.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "storage/names.hpp"
#include "storage/nick.hpp"

namespace sobremesa::sessions {
namespace {

/// The days until a drill comes back, after each time in a row that it is known.
constexpr std::array days_between_drills{1, 3, 7, 21, 60};

}  // namespace

std::optional<Day> parse_day(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, "-");
    if (parts.size() != 3) return std::nullopt;
    const auto part = [&](std::size_t index) { return static_cast<unsigned>(parse_natural(parts[index]).value_or(0)); };
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(part(0))), std::chrono::month(part(1)),
                                           std::chrono::day(part(2))};
    if (!date.ok()) return std::nullopt;
    const auto day = static_cast<Day>(std::chrono::sys_days(date).time_since_epoch().count());
    return day >= 0 && day_text(day) == text ? std::optional(day) : std::nullopt;
}

std::string day_text(Day day) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

Day day_at(const Calendar& now) {
    return static_cast<Day>(std::chrono::floor<std::chrono::days>(now().time_since_epoch()).count());
}

Random random_of_day(std::string_view game, Day day) { return Random(hash_of(game)).branch(day); }

RoutineBook::RoutineBook(storage::DataDir dir, Path folder, std::string name, Calendar now)
    : dir_(std::move(dir)),
      folder_(std::move(folder)),
      name_(std::move(name)),
      now_(std::move(now)),
      routine_(own_in(read_notebook(dir_, folder_))) {}

storage::DayResult RoutineBook::result_of(Day day) const {
    return routine_.days.contains(day) ? routine_.days.at(day) : storage::DayResult();
}

int RoutineBook::streak_on(Day day) const {
    const Day last = result_of(day).ended > 0 ? day : day - 1;
    int streak = 0;
    while (result_of(last - streak).is_solved) ++streak;
    return streak;
}

int RoutineBook::best_streak() const {
    int best = 0;
    int streak = 0;
    for (const auto& [day, result] : routine_.days) {
        if (result.is_solved) streak = result_of(day - 1).is_solved ? streak + 1 : 1;
        best = std::max(best, streak);
    }
    return best;
}

void RoutineBook::note_day(Day day, Answered answer) {
    change([&](storage::Routine& routine) {
        storage::DayResult& result = routine.days[day];
        if (result.ended > 0) return;
        if (answer == Answered::wrong) ++result.misses;
        result.is_solved = answer == Answered::right;
        if (answer != Answered::wrong || result.misses >= daily_tries) result.ended = stamp_after(0);
    });
}

storage::Drill RoutineBook::drill(const std::string& name) const {
    return routine_.drills.contains(name) ? routine_.drills.at(name) : storage::Drill();
}

DrillState RoutineBook::state_of(const std::string& name) const {
    if (!routine_.drills.contains(name)) return DrillState::fresh;
    return drill(name).due <= seconds_of(now_()) ? DrillState::due : DrillState::resting;
}

int RoutineBook::days_until(const std::string& name) const {
    const std::chrono::seconds left(drill(name).due - seconds_of(now_()));
    return static_cast<int>(std::chrono::ceil<std::chrono::days>(left).count());
}

void RoutineBook::note_drill(const std::string& name, Answered answer) {
    change([&](storage::Routine& routine) {
        storage::Drill& noted = routine.drills[name];
        if (answer == Answered::right && noted.due > seconds_of(now_())) return;
        storage::Drill next{.was_missed = answer != Answered::right, .practised = stamp_after(noted.practised)};
        if (answer == Answered::right && !noted.was_missed) {
            const int step = std::min(noted.streak, static_cast<int>(days_between_drills.size()) - 1);
            next.streak = step + 1;
            next.due = due_after(days_between_drills.at(step), now_);
        }
        noted = next;
    });
}

storage::Routine RoutineBook::own_in(const storage::Notebook& notebook) const {
    const storage::Names names = name_.empty() ? storage::Names() : storage::Names::of(dir_);
    const auto key_for = [&](const std::string& name) { return storage::Nick::stored(names.current(name)).key(); };
    storage::Routine own;
    for (const auto& [name, routine] : notebook.routines) {
        if (name == name_ || (!name.empty() && !name_.empty() && key_for(name) == key_for(name_))) own.merge(routine);
    }
    return own;
}

void RoutineBook::change(const std::function<void(storage::Routine&)>& edit) {
    const bool is_stored = update_notebook(dir_, folder_, [&](storage::Notebook& notebook) {
        storage::Routine latest = own_in(notebook);
        edit(latest);
        notebook.routines[name_] = std::move(latest);
    });
    if (is_stored) {
        routine_ = own_in(read_notebook(dir_, folder_));
    } else {
        edit(routine_);
    }
}

}  // namespace sobremesa::sessions
