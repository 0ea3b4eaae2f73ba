// Reading the day that a call is about.
#include "service/days.hpp"

#include <cstdlib>

#include "service/hall.hpp"

namespace sobremesa::service {
namespace {

/// The day in the `text` of a field. Throws a Refusal unless it is today somewhere.
sessions::Day present_day(const Call& call, const std::string& field, std::string_view text) {
    const std::optional<sessions::Day> day = sessions::parse_day(text);
    if (!day) Fields::reject(field);
    const sessions::Day today = sessions::day_at(call.hall.calendar());
    if (std::abs(*day - today) > 1)
        throw Refusal(Status::conflict, "daily.not_today", {{"date", text}, {"today", sessions::day_text(today)}});
    return *day;
}

}  // namespace

sessions::Day day_in(const Call& call) {
    if (!call.fields.has("date")) return sessions::day_at(call.hall.calendar());
    return present_day(call, "date", call.fields.text("date"));
}

std::optional<sessions::Day> daily_in(const Call& call) {
    constexpr std::string_view start = "daily/";
    const std::string name = call.fields.has("exercise") ? call.fields.text("exercise") : "";
    if (!name.starts_with(start)) return std::nullopt;
    return present_day(call, "exercise", name.substr(start.size()));
}

}  // namespace sobremesa::service
