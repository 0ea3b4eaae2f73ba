// Naming exercises, judging answers and keeping the rating.
#include "sessions/connect4/practice.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/review/contrast.hpp"
#include "connect4/review/forced_play.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::sessions {
namespace {

using connect4::Theme;
using AttemptOutcome = Connect4Attempt::Outcome;

/// A theme joins the mixed puzzles once its easiest are this little above the rating.
constexpr int theme_reach = 100;
/// The first puzzle is the smallest of so many easy ones, on a board no larger than this.
constexpr int first_puzzle_draws = 4;
constexpr connect4::Size first_puzzle_board{7, 6};

/// What stands for the theme in the name of a mixed puzzle, by its goal, which its task tells anyway.
constexpr std::array<std::string_view, 4> goal_names{"any-attack", "any-ending", "any-defence", "any-opening"};

/// That word, for a theme.
std::string_view goal_name(Theme theme) { return goal_names.at(static_cast<std::size_t>(goal_of(theme))); }

/// A problem as a puzzle.
Connect4Exercise puzzle_of(const connect4::Problem& problem) {
    return exercise_of(fmt::format("puzzle/{}/{}/{}", name_of(problem.theme), to_string(problem.size),
                                   connect4::to_string(problem.moves)),
                       problem);
}

/// The past mistake that an exercise's name stands for, if it does.
std::optional<LessonId> lesson_named(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, "/");
    if (parts.size() != 3 || parts[0] != "mistake" || !parse_natural(parts[1]) || !parse_natural(parts[2]))
        return std::nullopt;
    return LessonId{*parse_natural(parts[1]), *parse_natural(parts[2])};
}

/// The themes of the mixed puzzles for a player. The first of all is a win.
std::vector<Theme> themes_for(const storage::Notebook& notebook) {
    std::vector<Theme> themes{Theme::two_threats};
    if (notebook.puzzles.is_empty()) return themes;
    const int rating = notebook.puzzles.rating();
    for (const Theme theme : {Theme::defence, Theme::stacked_threats, Theme::forcing_moves, Theme::odd_and_even,
                              Theme::useless_threat, Theme::zugzwang}) {
        if (easiest_rating(theme) <= rating + theme_reach || theme == Theme::defence) themes.push_back(theme);
    }
    if (rating <= storage::first_rating) themes.push_back(Theme::open_three);
    return themes;
}

/// An easy problem with few discs, on a small board.
connect4::Problem first_problem(Theme theme, connect4::Size size, Random& random) {
    if (size.cells() > first_puzzle_board.cells()) size = first_puzzle_board;
    std::vector<connect4::Problem> drawn(first_puzzle_draws);
    std::ranges::generate(drawn, [&] { return find_problem(theme, size, easiest_rating(theme), random); });
    return std::ranges::min(drawn, {},
                            [](const connect4::Problem& each) { return std::pair(each.length, each.moves.size()); });
}

/// The note that says that something happened to an exercise today.
storage::DayNotes::value_type todays_note(const Connect4Exercise& exercise, const Calendar& now) {
    return {static_cast<int>(std::chrono::floor<std::chrono::days>(now().time_since_epoch()).count()), exercise.name};
}

/// Notes a finished attempt at a past mistake or in the course, and returns whether it only repeats a shown solution.
bool note_for_today(storage::Notebook& notebook, const Connect4Exercise& exercise, bool is_right, const Calendar& now) {
    if (notebook.course.contains(exercise.name)) return false;
    const bool repeats = is_right && notebook.shown.contains(todays_note(exercise, now));
    if (!is_right || repeats) {
        storage::DayNotes& notes = repeats ? notebook.repeated : notebook.shown;
        notes.insert(todays_note(exercise, now));
        storage::keep_latest_day(notes);
    } else if (!exercise.lesson) {
        notebook.course.insert(exercise.name);
    }
    return repeats;
}

/// A right column in the place of a past mistake, with what tells the two apart.
Connect4Attempt instead_of_mistake(AttemptOutcome outcome, const Connect4Exercise& exercise, int column) {
    const connect4::Position position = exercise.game.position();
    const connect4::Contrast found =
        contrast(position, expected_play(position, column), expected_play(position, exercise.mistake));
    return {outcome, exercise.game, {column}, found.main()};
}

}  // namespace

Connect4Exercise exercise_of(std::string name, const connect4::Problem& problem) {
    return {.name = std::move(name),
            .game = {problem.size, problem.moves.size() % 2 == 1, problem.moves},
            .problem = problem};
}

std::string Connect4Exercise::shown_name() const {
    if (!hides_theme()) return name;
    return fmt::format("puzzle/{}/{}/{}", goal_name(problem->theme), to_string(problem->size),
                       connect4::to_string(problem->moves));
}

Connect4Exercise course_exercise(Theme theme, int number) {
    Connect4Exercise exercise = exercise_of(course_exercise_name(theme, number), course_problem(theme, number));
    exercise.course_number = number;
    return exercise;
}

std::string course_exercise_name(Theme theme, int number) {
    return fmt::format("course/{}/{}", name_of(theme), number);
}

Connect4Practice::Connect4Practice(const Connect4Player& player, const Progress& progress, std::uint64_t seed,
                                   Calendar now)
    : player_(player),
      now_(std::move(now)),
      lessons_(player.dir(), player.folder(), now_,
               [player, progress](int id) { return review_game(game_to_review(player, id), progress).mistakes(); },
               {.edition = connect4_coach_edition}),
      random_(seed) {}

Connect4Exercise Connect4Practice::next(std::string_view last) {
    const storage::DayNotes repeated = notebook().repeated;
    std::optional<Connect4Exercise> exercise;
    const auto set = [&](LessonId lesson) {
        exercise = exercise_for(lesson);
        return exercise && !repeated.contains(todays_note(*exercise, now_));
    };
    return lessons_.next(lesson_named(last), set) ? std::move(exercise).value() : puzzle(std::nullopt);
}

Connect4Exercise Connect4Practice::puzzle(std::optional<Theme> theme) {
    const storage::Notebook noted_so_far = notebook();
    const std::vector<Theme> themes = theme ? std::vector{*theme} : themes_for(noted_so_far);
    const Theme chosen = themes[random_.below(static_cast<int>(themes.size()))];
    const connect4::Size size = player_.board_size();
    Connect4Exercise exercise =
        puzzle_of(noted_so_far.puzzles.is_empty() ? first_problem(chosen, size, random_)
                                                  : find_problem(chosen, size, noted_so_far.puzzles.rating(), random_));
    exercise.is_theme_known = theme.has_value();
    return exercise;
}

std::optional<Connect4Exercise> Connect4Practice::named(std::string_view name) const {
    if (const std::optional<LessonId> lesson = lesson_named(name)) return exercise_for(*lesson);
    const std::vector<std::string_view> parts = split(name, "/");
    if (parts.size() < 3) return std::nullopt;
    const std::optional<Theme> theme = connect4::parse_theme(parts[1]);
    for (int number = 1; theme && number <= connect4::exercises_per_lesson; ++number) {
        if (name == course_exercise_name(*theme, number)) return course_exercise(*theme, number);
    }
    const auto size = connect4::parse_size(parts[2]);
    const auto moves = connect4::parse_moves(parts.back());
    if (parts.size() != 4 || parts[0] != "puzzle" || !size || !moves || find_illegal_move(*size, *moves))
        return std::nullopt;
    for (const Theme each : connect4::all_themes) {
        if (each != theme && parts[1] != goal_name(each)) continue;
        if (const std::optional<connect4::Problem> problem = problem_at(each, *size, *moves))
            return puzzle_of(*problem);
    }
    return std::nullopt;
}

Connect4Attempt Connect4Practice::answer(const Connect4Exercise& exercise, const storage::Replay& game, int column) {
    if (!exercise.problem) return noted(exercise, correct(exercise, column));
    const connect4::Problem& problem = *exercise.problem;
    const connect4::Position position = game.position();
    const connect4::Response response = respond(problem, position, column);
    Connect4Attempt attempt{AttemptOutcome::wrong, game, response.line};
    if (!response.is_right) {
        if (attempt.played().position().winner()) attempt.idea = contrast(position, {column}, response.line).fault;
    } else if (response.line.size() > 1) {
        attempt.outcome = AttemptOutcome::goes_on;
    } else {
        // Another way to the four may have another idea, so the problem's own is told only where play went by it.
        connect4::Moves line = attempt.played().moves;
        line.erase(line.begin(), line.begin() + std::ssize(problem.moves));
        attempt = {AttemptOutcome::solved, exercise.game, line};
        const bool went_by_it = std::ranges::mismatch(problem.idea.line, attempt.line).in1 == problem.idea.line.end();
        attempt.idea =
            went_by_it || !problem.is_played_out() ? problem.idea : idea_of_win(problem.position(), attempt.line);
    }
    return noted(exercise, attempt);
}

Connect4Attempt Connect4Practice::give_up(const Connect4Exercise& exercise) {
    if (!exercise.problem)
        return noted(exercise, instead_of_mistake(AttemptOutcome::given_up, exercise, better_column(exercise)));
    return noted(exercise,
                 {AttemptOutcome::given_up, exercise.game, exercise.problem->solution, exercise.problem->idea});
}

std::optional<Connect4Exercise> Connect4Practice::exercise_for(LessonId lesson) const {
    std::optional<Connect4Exercise> exercise;
    player_.dir().attempt([&] {
        const storage::Connect4Record record = player_.open(lesson.game).record();
        if (!record.result() || lesson.decision >= std::ssize(record.game.moves)) return;
        exercise = {.name = fmt::format("mistake/{}/{}", lesson.game, lesson.decision),
                    .game = record.game.first(lesson.decision),
                    .lesson = lesson,
                    .mistake = record.game.moves[lesson.decision]};
    });
    return exercise;
}

int Connect4Practice::better_column(const Connect4Exercise& exercise) const {
    const connect4::Position position = exercise.game.position();
    storage::Notebook noted_so_far = notebook();
    for (const storage::Lesson& lesson : noted_so_far.lessons[exercise.lesson->game]) {
        if (lesson.decision == exercise.lesson->decision && position.can_play(lesson.better.value_or(-1)))
            return *lesson.better;
    }
    return survey(position).best;
}

Connect4Attempt Connect4Practice::correct(const Connect4Exercise& exercise, int column) const {
    const connect4::Position position = exercise.game.position();
    const int better = better_column(exercise);
    if (column == better) return instead_of_mistake(AttemptOutcome::solved, exercise, column);
    connect4::Coach coach({});
    const connect4::Verdict verdict = coach.verdict_on(position, coach.analyze(position), column);
    if (column != exercise.mistake && verdict.grade <= Grade::good)
        return instead_of_mistake(AttemptOutcome::solved, exercise, column);
    connect4::Moves line = expected_play(position, column);
    const std::optional<connect4::Idea> fault = contrast(position, expected_play(position, better), line).fault;
    line.resize(std::min<std::size_t>(line.size(), 2));
    return {AttemptOutcome::wrong, exercise.game, line, fault};
}

Connect4Attempt Connect4Practice::noted(const Connect4Exercise& exercise, Connect4Attempt attempt) {
    if (!is_noting_ || attempt.outcome == AttemptOutcome::goes_on) return attempt;
    const bool is_solved = attempt.outcome == AttemptOutcome::solved;
    if (exercise.problem && exercise.course_number == 0) {
        int change = 0;
        const auto count = [&](storage::Notebook& kept) {
            change = kept.puzzles.note(exercise.name, exercise.problem->rating, is_solved);
        };
        if (update_notebook(player_.dir(), player_.folder(), count)) attempt.rating_change = change;
    } else if (attempt.is_done()) {
        update_notebook(player_.dir(), player_.folder(), [&](storage::Notebook& kept) {
            attempt.was_shown = note_for_today(kept, exercise, is_solved, now_);
        });
    }
    if (exercise.lesson && is_solved && !attempt.was_shown) {
        lessons_.mark_solved(*exercise.lesson);
    } else if (exercise.lesson) {
        lessons_.postpone(*exercise.lesson);
    }
    return attempt;
}

}  // namespace sobremesa::sessions
