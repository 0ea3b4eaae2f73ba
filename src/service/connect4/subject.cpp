// Conecta 4 in a class. A step of an exercise is a column.
#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "service/connect4/parts.hpp"
#include "service/hall.hpp"
#include "views/connect4/phrases.hpp"
#include "views/connect4/practice.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

using connect4::Theme;

/// A puzzle or an exercise of the course, judged as in practice, but in nobody's notebook.
class SetProblem final : public Exercise {
public:
    /// The one with this name, if it `is_found`.
    SetProblem(Hall& hall, const std::string& name)
        : practice_({hall.dir().quiet(), storage::Nick::stored("-")}, {}, 0, hall.calendar()),
          exercise_(practice_.named(name)) {
        practice_.stop_noting();
    }

    /// Whether there is one.
    [[nodiscard]] bool is_found() const { return exercise_ && exercise_->problem; }

    Outcome take(std::string_view step) override {
        using Judged = sessions::Connect4Attempt::Outcome;
        if (step == sessions::giving_up) {
            attempt_ = practice_.give_up(*exercise_);
            return Outcome::given_up;
        }
        storage::Replay game = exercise_->game;
        if (attempt_) game = attempt_->outcome == Judged::wrong ? attempt_->game : attempt_->played();
        const std::optional<int> column = parse_natural(step);
        if (!column) Fields::reject("step");
        if (const auto reason = views::column_refusal(game.position(), *column)) throw Illegal(*reason);
        attempt_ = practice_.answer(*exercise_, game, *column);
        if (attempt_->outcome == Judged::wrong) return Outcome::wrong;
        return attempt_->is_done() ? Outcome::solved : Outcome::goes_on;
    }

    [[nodiscard]] Json view(const views::Catalogue& catalogue) const override {
        const Theme theme = exercise_->problem->theme;
        const Json lesson = object_of({{"title", catalogue.text(views::lesson_title(theme))},
                                       {"text", catalogue.text(views::lesson_text(theme))}});
        return object_of({{"text", catalogue.text(views::task_sentence(*exercise_))},
                          {"board", views::exercise_page(*exercise_, 0, catalogue).at("board")},
                          {"lesson", exercise_->course_number > 0 ? lesson : Json()},
                          {"attempt", attempt_ ? views::attempt_page(*exercise_, *attempt_, 0, catalogue) : Json()}});
    }

private:
    sessions::Connect4Practice practice_;
    std::optional<sessions::Connect4Exercise> exercise_;
    std::optional<sessions::Connect4Attempt> attempt_;  ///< The last one.
};

/// The exercises of the lesson on a theme.
std::vector<std::string> lessons_exercises(const std::string& theme) {
    std::vector<std::string> names;
    for (int number = 1; number <= connect4::exercises_per_lesson; ++number)
        names.push_back(sessions::course_exercise_name(connect4::parse_theme(theme).value(), number));
    return names;
}

/// A new puzzle on the classic board. Each difficulty mixes in more themes.
std::string new_problem(const std::string& chosen, int difficulty, std::uint64_t seed) {
    constexpr std::array mixed{Theme::two_threats,   Theme::defence,      Theme::open_three,     Theme::stacked_threats,
                               Theme::forcing_moves, Theme::odd_and_even, Theme::useless_threat, Theme::zugzwang};
    constexpr std::array how_many{3, 5, 8};
    constexpr int rating_step = 250;
    Random random(seed);
    const Theme theme = connect4::parse_theme(chosen).value_or(mixed.at(random.below(how_many.at(difficulty))));
    const connect4::Problem problem =
        find_problem(theme, {7, 6}, easiest_rating(theme) + rating_step * difficulty, random);
    return fmt::format("puzzle/{}/{}/{}", name_of(theme), to_string(problem.size), connect4::to_string(problem.moves));
}

/// An exercise's theme, and whether it is of the course.
Message problems_title(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, "/");
    const std::optional<Theme> theme = parts.size() > 2 ? connect4::parse_theme(parts[1]) : std::nullopt;
    if (!theme) return views::as_is("?");
    return {parts[0] == "course" ? "homework.of_lesson" : "homework.of_theme",
            {{"theme", views::theme_name(*theme)}, {"number", parts[2]}}};
}

/// The exercise with a name.
std::unique_ptr<Exercise> set_problem(Hall& hall, const std::string& name) {
    auto problem = std::make_unique<SetProblem>(hall, name);
    return problem->is_found() ? std::move(problem) : nullptr;
}

/// A game on the shelf of whoever begins it.
TableName start_connect4(Hall& hall, const std::array<std::string, 2>& names, const std::string& size) {
    const sessions::Connect4Player player(hall.dir(), storage::Nick::typed(names[0]));
    player.log_in();
    storage::Connect4Record record =
        player.new_game({.level = storage::person, .seed = hall.next_seed(), .size = connect4::parse_size(size)})
            .record();
    record.rival = names[1];
    return {"conecta4", sessions::store_as_new(player.dir(), player.folder(), record), player.nick()};
}

}  // namespace

Subject connect4_subject() {
    Subject subject{{}, {}, {}, lessons_exercises, new_problem, problems_title, set_problem, start_connect4};
    for (const Theme theme : connect4::all_themes) {
        subject.lessons.emplace_back(name_of(theme), views::lesson_title(theme));
        subject.themes.emplace_back(name_of(theme), views::theme_name(theme));
    }
    for (const char* size : {"7x6", "5x4", "6x5", "8x7", "10x10"})
        subject.variants.emplace_back(size, Message{"league.board", {{"size", size}}});
    return subject;
}

}  // namespace sobremesa::service
