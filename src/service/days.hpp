// What the calls about a puzzle of the day share, in either game.
#pragma once

#include <map>
#include <mutex>

#include "service/call.hpp"
#include "sessions/routine.hpp"

namespace sobremesa::service {

/// The caller's day: the field `date`, or else Greenwich's. Throws a Refusal unless it is today somewhere.
[[nodiscard]] sessions::Day day_in(const Call& call);

/// The same for the field `exercise`, if that is "daily/DAY".
[[nodiscard]] std::optional<sessions::Day> daily_in(const Call& call);

/// The exercises that were last set by name, since each answer needs its exercise again. Any thread may use it.
template <class Exercise>
class RecentExercises {
public:
    /// None yet.
    explicit RecentExercises(Hall& /*hall*/) {}

    /// The one with this name, which `set` gives if it is not remembered.
    [[nodiscard]] Exercise named(const std::string& name, const std::function<Exercise()>& set) {
        constexpr std::size_t most_remembered = 64;
        const std::scoped_lock lock(mutex_);
        if (by_name_.contains(name)) return by_name_.at(name);
        if (by_name_.size() >= most_remembered) by_name_.clear();
        return by_name_.emplace(name, set()).first->second;
    }

private:
    std::mutex mutex_;
    std::map<std::string, Exercise> by_name_;
};

}  // namespace sobremesa::service
