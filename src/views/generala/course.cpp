// The sentences and the JSON of the rules of thumb.
#include "views/generala/course.hpp"

#include <cmath>

#include <fmt/format.h>

#include "generala/course/worth.hpp"
#include "views/generala/page.hpp"
#include "views/phrases.hpp"
#include "views/routine.hpp"

namespace sobremesa::views {
namespace {

using generala::Thumb;

/// The keys of a rule's words.
struct ThumbWords {
    const char* part;
    const char* title;
    const char* text;
    const char* habit;
};

/// Those of a rule.
ThumbWords words_of(Thumb thumb) {
    constexpr auto words = std::to_array<ThumbWords>({
        // In the order of Thumb.
        {"thumbs.keep", "thumb.trio", "thumb.trio_text", "thumb.trio_habit"},
        {"thumbs.keep", "thumb.run", "thumb.run_text", "thumb.run_habit"},
        {"thumbs.keep", "thumb.gap", "thumb.gap_text", "thumb.gap_habit"},
        {"thumbs.keep", "thumb.pair", "thumb.pair_text", "thumb.pair_habit"},
        {"thumbs.scratch", "thumb.ones", "thumb.ones_text", "thumb.ones_habit"},
        {"thumbs.scratch", "thumb.g", "thumb.g_text", "thumb.g_habit"},
        {"thumbs.risk", "thumb.poker", "thumb.poker_text", "thumb.poker_habit"},
        {"thumbs.risk", "thumb.full", "thumb.full_text", "thumb.full_habit"},
        {"thumbs.risk", "thumb.back", "thumb.back_text", "thumb.back_habit"},
    });
    return words.at(static_cast<std::size_t>(thumb));
}

/// What a rule is worth.
Message worth_sentence(Thumb thumb) {
    const generala::Worth worth = worth_of(thumb);
    const Message points{worth.points >= 0 ? "thumbs.gains" : "thumbs.costs",
                         {{"points", fmt::format("{:.1f}", std::abs(worth.points))}}};
    return {"thumbs.worth",
            {{"habit", Message{words_of(thumb).habit}},
             {"wins", fmt::format("{:.1f}", 100 * worth.chance)},
             {"points", points},
             {"times", decimal(100 * worth.times, 0)},
             {"right", percent(worth.right, 0)}}};
}

/// The exercise of a rule that follows number `last`, and round again.
sessions::GeneralaTask task_after(Thumb thumb, int last) {
    return {std::nullopt, thumb, last % generala::exercises_per_thumb + 1};
}

/// The exercise of a rule that a pupil is to do next: another after each time that it has been known.
sessions::GeneralaTask next_task(const sessions::RoutineBook& book, Thumb thumb) {
    return task_after(thumb, book.drill(sessions::drill_name(thumb)).streak);
}

/// The exercise after one: of another rule that is due once its own is not, and else of the same.
sessions::GeneralaTask following_task(const sessions::RoutineBook& book, const sessions::GeneralaTask& task) {
    const auto is_due = [&](Thumb thumb) {
        return book.state_of(sessions::drill_name(thumb)) == sessions::DrillState::due;
    };
    for (const Thumb thumb : generala::all_thumbs) {
        if (is_due(thumb) && !is_due(task.thumb)) return next_task(book, thumb);
    }
    return task_after(task.thumb, task.number);
}

}  // namespace

storage::Json thumbs_page(const sessions::RoutineBook& book, const Catalogue& catalogue) {
    storage::Json parts = storage::Json::array();
    for (const Thumb thumb : generala::all_thumbs) {
        const ThumbWords words = words_of(thumb);
        const std::string title = catalogue.text({words.part});
        if (parts.empty() || parts.back()["title"] != title) parts.push_back({{"title", title}});
        const sessions::DrillState state = book.state_of(sessions::drill_name(thumb));
        parts.back()["rules"].push_back(
            {{"title", catalogue.text({words.title})},
             {"text", catalogue.text({words.text})},
             {"worth", catalogue.text(worth_sentence(thumb))},
             {"progress", catalogue.text(drill_sentence(book, sessions::drill_name(thumb)))},
             {"learnt", state == sessions::DrillState::resting},
             {"due", state == sessions::DrillState::due},
             {"exercise", next_task(book, thumb).name()}});
    }
    return {{"text", catalogue.text({"thumbs.intro"})}, {"parts", parts}};
}

storage::Json task_page(const sessions::GeneralaTask& task, const sessions::GeneralaExercise& exercise,
                        const sessions::RoutineBook& book, bool is_done, const Catalogue& catalogue) {
    storage::Json page = exercise_page(exercise, catalogue);
    page.update(storage::Json{{"lesson", nullptr}, {"next", nullptr}});
    if (task.day) {
        page["label"] = catalogue.text(tries_sentence(book.result_of(*task.day)));
        return page;
    }
    page["label"] = catalogue.text(drill_sentence(book, sessions::drill_name(task.thumb)));
    if (is_done) page["lesson"] = catalogue.text({"thumbs.lesson", {{"rule", Message{words_of(task.thumb).title}}}});
    page["next"] = following_task(book, task).name();
    return page;
}

}  // namespace sobremesa::views
