// The sentences and the JSON of practice.
#include "views/connect4/practice.hpp"

#include <fmt/format.h>

#include "connect4/rules/notation.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/phrases.hpp"

namespace sobremesa::views {
namespace {

using connect4::Theme;
using sessions::Connect4Attempt;
using sessions::Connect4Exercise;

/// What follows a wrong move that has a reply. The course tells no idea that it has yet to teach.
Message consequence(const Connect4Exercise& exercise, const Connect4Attempt& attempt) {
    const Theme last_taught =
        exercise.course_number > 0 ? std::max(exercise.problem->theme, Theme::poisoned_cell) : Theme::zugzwang;
    if (attempt.idea && theme_of(attempt.idea->kind) <= last_taught)
        return idea_clause(*attempt.idea, std::nullopt, {attempt.game.rival_began});
    const Argument column{"column", attempt.line.front()};
    const Argument reply{"reply", attempt.line.at(1)};
    if (attempt.played().position().winner()) return {"practice.beaten", {column, reply}};
    if (!exercise.problem || !exercise.problem->is_played_out()) return {"practice.answered", {column, reply}};
    const bool has_limit = exercise.problem->goal == connect4::Problem::Goal::win_in_time;
    return {has_limit ? "practice.too_slow" : "practice.no_win", {column, reply, {"moves", exercise.problem->length}}};
}

/// What a wrong move fails to do, in the terms of a lesson.
Message failing(Theme theme, const connect4::Position& position) {
    constexpr std::array keys{"wrong.centre",        "wrong.defence",       "wrong.open_three",
                              "wrong.two_threats",   "wrong.poisoned_cell", "wrong.stacked_threats",
                              "wrong.forcing_moves", "wrong.odd_and_even",  "wrong.useless_threat",
                              "wrong.zugzwang"};
    if (position.immediate_threats(position.mover()) != 0) return {"wrong.four"};
    return {keys.at(static_cast<std::size_t>(theme))};
}

/// Why a move is wrong.
Message refutation(const Connect4Exercise& exercise, const Connect4Attempt& attempt) {
    if (attempt.line.size() < 2) return {"practice.wrong"};
    const Argument idea{"idea", consequence(exercise, attempt)};
    if (exercise.course_number == 0) return {"practice.refuted", {idea}};
    return {"course.refuted", {{"failing", failing(exercise.problem->theme, attempt.game.position())}, idea}};
}

/// The solution, and its idea.
Message solution(const Connect4Exercise& exercise, const Connect4Attempt& attempt) {
    Message found{"practice.the_column", {{"column", attempt.line.front()}}};
    if (exercise.lesson) found = {"practice.better", {{"column", attempt.line.front()}, {"mistake", exercise.mistake}}};
    if (attempt.line.size() > 1) found = {"practice.solution", {{"line", spaced(attempt.line)}}};
    if (!attempt.idea) return {"practice.no_idea", {{"solution", found}}};
    return {warning_diagram(attempt) ? "practice.with_warning" : "practice.with_idea",
            {{"solution", found}, {"idea", idea_clause(*attempt.idea, std::nullopt, {attempt.game.rival_began})}}};
}

/// The names of a lesson's exercises, each with whether it has been solved.
std::vector<std::pair<std::string, bool>> exercises_of(const storage::Notebook& notebook, Theme theme) {
    std::vector<std::pair<std::string, bool>> exercises;
    for (int number = 1; number <= connect4::exercises_per_lesson; ++number) {
        const std::string name = sessions::course_exercise_name(theme, number);
        exercises.emplace_back(name, notebook.course.contains(name));
    }
    return exercises;
}

}  // namespace

Message task_sentence(const Connect4Exercise& exercise) {
    if (exercise.lesson)
        return {"practice.connect4_lesson", {{"id", exercise.lesson->game}, {"column", exercise.mistake}}};
    constexpr std::array keys{"practice.connect4_puzzle", "practice.ending", "practice.hold",
                              "practice.open"};  // By goal.
    return {keys.at(static_cast<std::size_t>(exercise.problem->goal)),
            {{"moves", exercise.problem->length}, {"first", disc_letter(exercise.game, 0)}}};
}

std::optional<Message> label_sentence(const Connect4Exercise& exercise, int rating, bool is_done) {
    if (!exercise.problem) return std::nullopt;
    const char* of_puzzle = is_done || exercise.is_theme_known ? "practice.label" : "practice.mixed_label";
    return Message{exercise.course_number > 0 ? "course.exercise" : of_puzzle,
                   {{"theme", theme_name(exercise.problem->theme)},
                    {"number", exercise.course_number},
                    {"total", connect4::exercises_per_lesson},
                    {"difficulty", exercise.problem->rating},
                    {"rating", rating}}};
}

Remark attempt_remark(const Connect4Exercise& exercise, const Connect4Attempt& attempt) {
    using enum Connect4Attempt::Outcome;
    if (attempt.outcome == goes_on) return {{"practice.goes_on", {{"column", attempt.line.back()}}}};
    Remark remark{attempt.outcome == wrong ? refutation(exercise, attempt) : solution(exercise, attempt),
                  diagram_of(attempt.game, attempt.idea)};
    if (attempt.was_shown) remark.text = {"course.was_shown", {{"solution", remark.text}}};
    if (!remark.diagram || warning_diagram(attempt)) remark.diagram = Diagram{attempt.game, attempt.line};
    return remark;
}

std::optional<Diagram> warning_diagram(const Connect4Attempt& attempt) {
    if (!attempt.idea || attempt.idea->line.front() == attempt.line.front()) return std::nullopt;
    return diagram_of(attempt.game, attempt.idea);
}

Message rating_sentence(int rating, int change) {
    return {"practice.rating", {{"rating", rating}, {"change", fmt::format("{:+}", change)}}};
}

Message lesson_title(Theme theme) {
    return {"course.title", {{"number", static_cast<int>(theme) + 1}, {"theme", theme_name(theme)}}};
}

Message lesson_text(Theme theme) {
    constexpr std::array keys{"course.centre",        "course.defence",       "course.open_three",
                              "course.two_threats",   "course.poisoned_cell", "course.stacked_threats",
                              "course.forcing_moves", "course.odd_and_even",  "course.useless_threat",
                              "course.zugzwang"};
    return {keys.at(static_cast<std::size_t>(theme))};
}

Remark lesson_example(Theme theme) {
    const Connect4Exercise example = sessions::course_exercise(theme, 0);
    const connect4::Problem& problem = *example.problem;
    const bool is_warning = problem.idea.line.front() != problem.solution.front();
    return {{is_warning ? "course.warning" : "course.example",
             {{"idea", idea_clause(problem.idea, std::nullopt, {example.game.rival_began})},
              {"column", problem.solution.front()},
              {"first", disc_letter(example.game, 0)}}},
            diagram_of(example.game, problem.idea)};
}

Message lesson_progress(const storage::Notebook& notebook, Theme theme) {
    const auto solved = std::ranges::count(exercises_of(notebook, theme), true, &std::pair<std::string, bool>::second);
    return {"course.progress", {{"solved", solved}, {"total", connect4::exercises_per_lesson}}};
}

storage::Json exercise_page(const Connect4Exercise& exercise, int rating, const Catalogue& catalogue) {
    storage::Json page{{"text", catalogue.text(task_sentence(exercise))},
                       {"board", board_page(exercise.game, catalogue)},
                       {"exercise", exercise.shown_name()},
                       {"rating", rating},
                       {"label", nullptr},
                       {"theme", nullptr},
                       {"difficulty", nullptr}};
    if (const std::optional<Message> label = label_sentence(exercise, rating)) {
        page.update(storage::Json{{"label", catalogue.text(*label)}, {"difficulty", exercise.problem->rating}});
        if (!exercise.hides_theme()) page["theme"] = name_of(exercise.problem->theme);
    }
    return page;
}

storage::Json attempt_page(const Connect4Exercise& exercise, const Connect4Attempt& attempt, int rating,
                           const Catalogue& catalogue) {
    using enum Connect4Attempt::Outcome;
    const storage::Replay game = attempt.outcome == wrong ? attempt.game : attempt.played();
    const std::optional<Message> label = label_sentence(exercise, rating, attempt.is_done());
    storage::Json page = remark_page(attempt_remark(exercise, attempt), catalogue);
    page.update(
        storage::Json{{"done", attempt.is_done()},
                      {"right", attempt.outcome == goes_on || attempt.outcome == solved},
                      {"board", board_page(game, catalogue)},
                      {"warning", diagram_page(warning_diagram(attempt), catalogue)},
                      {"played", connect4::to_string(std::span(game.moves).subspan(exercise.game.moves.size()))},
                      {"label", label ? storage::Json(catalogue.text(*label)) : storage::Json()},
                      {"rating", rating},
                      {"rating_text", nullptr}});
    if (attempt.rating_change != 0)
        page["rating_text"] = catalogue.text(rating_sentence(rating, attempt.rating_change));
    return page;
}

storage::Json course_page(const storage::Notebook& notebook, std::optional<Theme> open, const Catalogue& catalogue) {
    storage::Json page{{"lessons", storage::Json::array()}, {"lesson", nullptr}};
    for (const Theme theme : connect4::all_themes) {
        storage::Json lesson{{"theme", name_of(theme)},
                             {"name", catalogue.text(theme_name(theme))},
                             {"title", catalogue.text(lesson_title(theme))},
                             {"progress", catalogue.text(lesson_progress(notebook, theme))}};
        for (const auto& [exercise, is_solved] : exercises_of(notebook, theme)) {
            lesson["exercises"].push_back({{"exercise", exercise}, {"solved", is_solved}});
        }
        page["lessons"].push_back(lesson);
        if (theme != open) continue;
        const Remark example = lesson_example(theme);
        lesson.update(storage::Json{{"text", catalogue.text(lesson_text(theme))},
                                    {"board", board_page(example.diagram->game, catalogue)},
                                    {"example", remark_page(example, catalogue)}});
        page["lesson"] = lesson;
    }
    return page;
}

}  // namespace sobremesa::views
