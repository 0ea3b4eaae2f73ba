// Generala's puzzle of the day and its course. A call names its exercise, and the person for whom it counts.
#include "sessions/generala/tasks.hpp"

#include "service/days.hpp"
#include "service/generala/fields.hpp"
#include "service/generala/parts.hpp"
#include "service/hall.hpp"
#include "views/generala/course.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"
#include "views/routine.hpp"

namespace sobremesa::service {
namespace {

/// The routine of the person in the field `nick`, or else of whoever gives no name.
sessions::RoutineBook generala_book(const Call& call) {
    return sessions::generala_routine(call.hall.dir(), call.fields.typed_name("nick"), call.hall.calendar());
}

/// The task in the field `exercise`. Throws a Refusal if there is none.
sessions::GeneralaTask task_in(const Call& call) {
    if (const std::optional<sessions::Day> day = daily_in(call)) return {day};
    const std::optional<sessions::GeneralaTask> task = sessions::course_task_named(call.fields.text("exercise"));
    if (!task) throw Refusal(Status::conflict, "web.no_exercise");
    return *task;
}

/// Judges the call's `keep` or `row`, or its `give_up`, and notes that unless it is asked `again`. Null if it has none.
Json judge_task(const Call& call, const sessions::GeneralaTask& task, const sessions::GeneralaExercise& exercise,
                sessions::RoutineBook& book) {
    using enum sessions::Answered;
    const std::optional<generala::Choice> choice = choice_in(call.fields);
    if (!choice && !call.fields.flag("give_up")) return nullptr;
    const auto fault = choice ? as_illegal([&] { return shortfall_of(exercise, *choice); }) : std::nullopt;
    const sessions::Answered tried = fault ? wrong : right;
    if (!call.fields.flag("again")) task.note(book, choice ? tried : given_up);
    const bool is_out_of_tries = task.day && book.result_of(*task.day).misses >= sessions::daily_tries;
    if (fault && !is_out_of_tries) {
        return {{"done", false},
                {"right", false},
                {"text", call.text(views::wrong_answer(*fault, views::Telling::spelled))}};
    }
    Json judgement = views::options_page(exercise.ranked, exercise.thrown.dice, call.catalogue());
    judgement.update(Json{{"done", true}, {"right", choice && !fault}});
    return judgement;
}

/// An `exercise`, with the `result` of the answer if the call has one.
Json show_task(const Call& call) {
    const sessions::GeneralaTask task = task_in(call);
    const sessions::GeneralaExercise exercise = call.hall.kept<RecentExercises<sessions::GeneralaExercise>>().named(
        task.name(), [&] { return task.exercise(); });
    sessions::RoutineBook book = generala_book(call);
    const Json result = judge_task(call, task, exercise, book);
    Json page = views::task_page(task, exercise, book, !result.is_null() && result["done"] == true, call.catalogue());
    page["result"] = result;
    return page;
}

/// The course, with the progress of the `nick`.
Json show_thumbs(const Call& call) { return views::thumbs_page(generala_book(call), call.catalogue()); }

/// The puzzle of the `date`, and what is due: the drills of the `nick`, and the mistakes of the `pupil`.
Json generala_today(const Call& call) {
    const sessions::RoutineBook book = generala_book(call);
    const sessions::GeneralaPractice practice(call.hall.dir(), adviser_in(call.hall), 0,
                                              call.fields.typed_name("pupil"), call.hall.calendar());
    const auto state_of = [&](generala::Thumb thumb) { return book.state_of(sessions::drill_name(thumb)); };
    const auto drills = std::ranges::count(generala::all_thumbs, sessions::DrillState::due, state_of);
    return views::today_page("Generala", &book, day_in(call), {static_cast<int>(drills), practice.mistakes_due()},
                             call.catalogue());
}

}  // namespace

Routes generala_task_routes() {
    return {{"generala/task", {show_task, Lane::coach}},
            {"generala/today", {generala_today}},
            {"generala/course", {show_thumbs}}};
}

}  // namespace sobremesa::service
