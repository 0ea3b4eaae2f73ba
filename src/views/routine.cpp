// The sentences and the JSON of the puzzle of the day.
#include "views/routine.hpp"

namespace sobremesa::views {
namespace {

/// A square for each try: red for a wrong one, green for the right one, and white for those not used.
std::string squares_of(const storage::DayResult& result) {
    std::string squares;
    for (int index = 0; index < sessions::daily_tries; ++index) {
        const char* unless_missed = index == result.misses && result.is_solved ? "🟩" : "⬜";
        squares += index < result.misses ? "🟥" : unless_missed;
    }
    return squares;
}

/// How a day's puzzle has gone.
Message day_sentence(const storage::DayResult& result) {
    if (result.is_solved) return {"daily.solved", {{"count", result.misses + 1}}};
    if (result.ended > 0) return {"daily.lost"};
    return {"daily.open", {{"count", sessions::daily_tries - result.misses}}};
}

}  // namespace

Message tries_sentence(const storage::DayResult& result) {
    if (result.ended > 0) return {"daily.over"};
    return {"daily.try", {{"number", result.misses + 1}, {"total", sessions::daily_tries}}};
}

storage::Json today_page(std::string_view title, const sessions::RoutineBook* book, sessions::Day day, Backlog backlog,
                         const Catalogue& catalogue) {
    const storage::DayResult result = book != nullptr ? book->result_of(day) : storage::DayResult();
    const int streak = book != nullptr ? book->streak_on(day) : 0;
    const int best = book != nullptr ? book->best_streak() : 0;
    const Message streak_text{streak > 0 ? "daily.streak" : "daily.no_streak", {{"count", streak}}};
    storage::Json page{{"exercise", "daily/" + sessions::day_text(day)},
                       {"done", result.ended > 0},
                       {"solved", result.is_solved},
                       {"misses", result.misses},
                       {"tries", sessions::daily_tries},
                       {"text", catalogue.text(day_sentence(result))},
                       {"streak", streak},
                       {"streak_text", catalogue.text(streak_text)},
                       {"best_text", nullptr},
                       {"share", nullptr},
                       {"due", storage::Json::array()}};
    if (best > streak) page["best_text"] = catalogue.text({"daily.best", {{"count", best}}});
    if (result.ended > 0) {
        const std::string heading =
            catalogue.text({"daily.share", {{"game", title}, {"date", sessions::day_text(day)}}});
        page["share"] = heading + "\n" + squares_of(result) + (streak > 0 ? " " + catalogue.text(streak_text) : "");
    }
    const auto add = [&](const char* kind, const char* key, int count) {
        if (count > 0)
            page["due"].push_back(
                {{"kind", kind}, {"count", count}, {"text", catalogue.text({key, {{"count", count}}})}});
    };
    add("drills", "due.drills", backlog.drills);
    add("mistakes", "due.mistakes", backlog.mistakes);
    return page;
}

Message drill_sentence(const sessions::RoutineBook& book, const std::string& name) {
    const sessions::DrillState state = book.state_of(name);
    if (state == sessions::DrillState::resting) return {"drill.resting", {{"count", book.days_until(name)}}};
    return {state == sessions::DrillState::due ? "drill.due" : "drill.fresh"};
}

}  // namespace sobremesa::views
