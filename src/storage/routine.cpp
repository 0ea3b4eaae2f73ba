// Reading, writing and merging routines.
#include "storage/routine.hpp"

#include <tuple>

#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// Keeps under each key of both maps the value that `rank` puts highest.
template <class Map, class Rank>
void keep_highest(Map& ours, const Map& theirs, Rank rank) {
    for (const auto& [key, value] : theirs) {
        const auto [own, is_new] = ours.try_emplace(key, value);
        if (!is_new && rank(value) > rank(own->second)) own->second = value;
    }
}

}  // namespace

void Routine::merge(const Routine& other) {
    keep_highest(days, other.days,
                 [](const DayResult& day) { return std::tuple(day.ended > 0, -day.ended, day.misses, day.is_solved); });
    keep_highest(drills, other.drills, [](const Drill& drill) {
        return std::tie(drill.practised, drill.streak, drill.due, drill.was_missed);
    });
}

Routine routine_in(const Json& fields) {
    Routine routine;
    for (const Json& day : fields.at("days")) {
        routine.days[natural(day.at("day"))] = {natural<std::int8_t>(day.at("misses")), day.at("solved"),
                                                stamp_in(day, "ended")};
    }
    for (const Json& drill : fields.at("drills")) {
        routine.drills[drill.at("name")] = {natural<std::int16_t>(drill.at("streak")), drill.at("missed"),
                                            stamp_in(drill, "due"), stamp_in(drill, "practised")};
    }
    return routine;
}

Json routine_json(const Routine& routine) {
    Json fields{{"days", Json::array()}, {"drills", Json::array()}};
    for (const auto& [day, result] : routine.days) {
        fields["days"].push_back(
            {{"day", day}, {"misses", result.misses}, {"solved", result.is_solved}, {"ended", result.ended}});
    }
    for (const auto& [name, drill] : routine.drills) {
        fields["drills"].push_back({{"name", name},
                                    {"streak", drill.streak},
                                    {"missed", drill.was_missed},
                                    {"due", drill.due},
                                    {"practised", drill.practised}});
    }
    return fields;
}

}  // namespace sobremesa::storage
