// Practice in Conecta 4. A call names its exercise, so it needs nothing that an earlier one left in memory.
#include "views/connect4/practice.hpp"

#include "connect4/rules/notation.hpp"
#include "service/connect4/fields.hpp"
#include "service/connect4/parts.hpp"
#include "service/connect4/path.hpp"
#include "service/days.hpp"
#include "service/hall.hpp"
#include "sessions/connect4/daily.hpp"
#include "sessions/connect4/path.hpp"
#include "views/routine.hpp"

namespace sobremesa::service {
namespace {

/// The practice of the player in the field `nick`, for the length of one call.
sessions::Connect4Practice practice_of(const Call& call) {
    return {player_in(call), [&call](double done) { call.report(done); }, call.hall.next_seed(), call.hall.calendar()};
}

/// The field `theme`, if it is there and is not "any".
std::optional<connect4::Theme> theme_in(const Fields& fields) {
    if (!fields.has("theme") || fields.text("theme") == "any") return std::nullopt;
    const std::optional<connect4::Theme> theme = connect4::parse_theme(fields.text("theme"));
    if (!theme) Fields::reject("theme");
    return theme;
}

/// The exercise with this name. Throws a Refusal if there is none.
sessions::Connect4Exercise exercise_named(const sessions::Connect4Practice& practice, const std::string& name) {
    std::optional<sessions::Connect4Exercise> exercise = practice.named(name);
    if (!exercise) throw Refusal(Status::conflict, "web.no_exercise");
    return std::move(*exercise);
}

/// Where play in an exercise has come to, by the field `played`.
storage::Replay reached_in(const Fields& fields, const sessions::Connect4Exercise& exercise) {
    if (!fields.has("played")) return exercise.game;
    const std::optional<connect4::Moves> played = connect4::parse_moves(fields.text("played"));
    const bool may_go_on = exercise.problem && exercise.problem->is_played_out();
    if (!played || played->size() % 2 != 0 || (!may_go_on && !played->empty())) Fields::reject("played");
    storage::Replay game = sessions::continued(exercise.game, *played);
    if (find_illegal_move(game.size, game.moves)) Fields::reject("played");
    return game;
}

/// The puzzle of a day.
sessions::Connect4Exercise puzzle_of_day(const Call& call, sessions::Day day) {
    return call.hall.kept<RecentExercises<sessions::Connect4Exercise>>().named(
        sessions::day_text(day), [day] { return sessions::connect4_daily(day); });
}

/// Sets it, with the tries that are left as its label.
Json set_daily(const Call& call, sessions::Day day) {
    const sessions::Connect4Exercise puzzle = puzzle_of_day(call, day);
    const sessions::RoutineBook book = routine_of(player_in(call), call.hall.calendar());
    Json page = views::exercise_page(puzzle, practice_of(call).notebook().puzzles.rating(), call.catalogue());
    page.update(Json{{"exercise", puzzle.name}, {"label", call.text(views::tries_sentence(book.result_of(day)))}});
    return page;
}

/// Judges an answer to it.
Json judge_daily(const Call& call, sessions::Day day) {
    const Fields& fields = call.fields;
    const sessions::Connect4Exercise puzzle = puzzle_of_day(call, day);
    sessions::Connect4Practice practice = practice_of(call);
    sessions::RoutineBook book = routine_of(player_in(call), call.hall.calendar());
    const storage::Replay game = reached_in(fields, puzzle);
    const auto column = fields.has("column") ? std::optional(column_in(fields, game.position())) : std::nullopt;
    const sessions::Connect4Attempt attempt =
        answer_daily(practice, book, day, puzzle, game, column, !fields.flag("again"));
    Json page = views::attempt_page(puzzle, attempt, practice.notebook().puzzles.rating(), call.catalogue());
    page["label"] = call.text(views::tries_sentence(book.result_of(day)));
    return page;
}

/// The puzzle of the `date`, and what is due for the `nick` if there is one.
Json connect4_today(const Call& call) {
    constexpr std::string_view title = "Conecta 4";
    if (!call.fields.has("nick")) return views::today_page(title, nullptr, day_in(call), {}, call.catalogue());
    const sessions::RoutineBook book = routine_of(player_in(call), call.hall.calendar());
    const sessions::Connect4Practice practice(player_in(call), {}, 0, call.hall.calendar());
    const views::Backlog backlog{sessions::DrillRound(book, std::nullopt).waiting(), practice.mistakes_due()};
    return views::today_page(title, &book, day_in(call), backlog, call.catalogue());
}

/// The `exercise` that is named, or a puzzle of a `theme`, or else whatever comes `after` the last one.
Json set_exercise(const Call& call) {
    if (is_about_path(call)) return set_path_exercise(call);
    if (const std::optional<sessions::Day> day = daily_in(call)) return set_daily(call, *day);
    const Fields& fields = call.fields;
    sessions::Connect4Practice practice = practice_of(call);
    const auto choose = [&] {
        if (fields.has("exercise")) return exercise_named(practice, fields.text("exercise"));
        if (fields.has("theme")) return practice.puzzle(theme_in(fields));
        return practice.next(fields.has("after") ? fields.text("after") : "");
    };
    sessions::Connect4Exercise exercise = choose();
    exercise.is_theme_known = theme_in(fields).has_value();
    return views::exercise_page(exercise, practice.notebook().puzzles.rating(), call.catalogue());
}

/// Judges the `column` in an `exercise` or, with none, gives the solution. With `again`, it does not count.
Json judge_answer(const Call& call) {
    if (is_about_path(call)) return judge_path_answer(call);
    if (const std::optional<sessions::Day> day = daily_in(call)) return judge_daily(call, *day);
    const Fields& fields = call.fields;
    sessions::Connect4Practice practice = practice_of(call);
    const sessions::Connect4Exercise exercise = exercise_named(practice, fields.text("exercise"));
    const storage::Replay game = reached_in(fields, exercise);
    if (fields.flag("again")) practice.stop_noting();
    const sessions::Connect4Attempt attempt = fields.has("column")
                                                  ? practice.answer(exercise, game, column_in(fields, game.position()))
                                                  : practice.give_up(exercise);
    return views::attempt_page(exercise, attempt, practice.notebook().puzzles.rating(), call.catalogue());
}

/// The lessons, and the whole of the one on a `theme`.
Json show_course(const Call& call) {
    const sessions::Connect4Player player = player_in(call);
    return views::course_page(read_notebook(player.dir(), player.folder()), theme_in(call.fields), call.catalogue());
}

}  // namespace

Routes connect4_practice_routes() {
    return {{"conecta4/exercise", {set_exercise, Lane::coach}},
            {"conecta4/answer", {judge_answer, Lane::coach}},
            {"conecta4/course", {show_course}},
            {"conecta4/today", {connect4_today}}};
}

}  // namespace sobremesa::service
