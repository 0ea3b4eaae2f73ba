// Practice in Conecta 4: a player's own mistakes, puzzles that follow a rating, and the course. Each exercise has a
// name from which it can be set again, so nothing needs to be remembered from one answer to the next.
#pragma once

#include <optional>
#include <string>

#include "connect4/review/puzzle.hpp"
#include "sessions/connect4/coach.hpp"

namespace sobremesa::sessions {

/// A position in which X is to find the move.
struct Connect4Exercise {
    /// "mistake/GAME/MOVE", "puzzle/THEME/SIZE/MOVES" or "course/THEME/NUMBER".
    std::string name;
    storage::Replay game;
    std::optional<LessonId> lesson;            ///< If it is a past mistake.
    int mistake = 0;                           ///< Of a past mistake: the column that was played.
    std::optional<connect4::Problem> problem;  ///< If it is not.
    int course_number = 0;                     ///< Of an exercise of the course, from 1.
    bool is_theme_known = false;  ///< Of a puzzle: the player chose its theme, so naming it gives nothing away.

    /// Whether it is a puzzle whose theme is kept for the end.
    [[nodiscard]] bool hides_theme() const { return problem && course_number == 0 && !is_theme_known; }
    /// A name from which it can be set again, and which tells no theme that it hides.
    [[nodiscard]] std::string shown_name() const;
};

/// What came of a move in an exercise, or of giving up.
struct Connect4Attempt {
    enum class Outcome { wrong, goes_on, solved, given_up };

    Outcome outcome = Outcome::given_up;
    storage::Replay game;  ///< Where `line` starts.
    /// The move and its refutation, the move and the reply, or the solution.
    connect4::Moves line;
    std::optional<connect4::Idea> idea;  ///< What explains it, from `game`.
    int rating_change = 0;
    bool was_shown = false;  ///< It is right, but repeats a solution that was shown today, and so does not count.

    /// Whether the exercise is over.
    [[nodiscard]] bool is_done() const { return outcome == Outcome::solved || outcome == Outcome::given_up; }
    /// The game after the line.
    [[nodiscard]] storage::Replay played() const { return continued(game, line); }
};

/// A problem as an exercise, in which X is to move.
[[nodiscard]] Connect4Exercise exercise_of(std::string name, const connect4::Problem& problem);

/// An exercise of the course, from 1, or a lesson's example, for 0.
[[nodiscard]] Connect4Exercise course_exercise(connect4::Theme theme, int number);

/// The name of that exercise.
[[nodiscard]] std::string course_exercise_name(connect4::Theme theme, int number);

/// Sets one player's exercises, and judges the answers.
class Connect4Practice {
public:
    /// `progress` follows the review of each game that needs one.
    Connect4Practice(const Connect4Player& player, const Progress& progress, std::uint64_t seed, Calendar now);

    /// The next mistake that is due after the exercise named `last`, or else a puzzle.
    [[nodiscard]] Connect4Exercise next(std::string_view last = "");
    /// A puzzle for the player's rating, of a theme or else of any. The first of all is a small one.
    [[nodiscard]] Connect4Exercise puzzle(std::optional<connect4::Theme> theme);
    /// The exercise with this name. Nothing if there is none, as when its game has changed or gone.
    [[nodiscard]] std::optional<Connect4Exercise> named(std::string_view name) const;

    /// How many mistakes are known to be due.
    [[nodiscard]] int mistakes_due() const { return lessons_.count_due(); }

    /// Judges a playable column in `game`, which is where play in the exercise has come to.
    [[nodiscard]] Connect4Attempt answer(const Connect4Exercise& exercise, const storage::Replay& game, int column);
    /// Gives the solution. A puzzle counts as failed, and any other exercise cannot count as solved until another day.
    /// A mistake comes back after the others, until its solution has been repeated.
    [[nodiscard]] Connect4Attempt give_up(const Connect4Exercise& exercise);
    /// Leaves later attempts out of the notebook: they only repeat ones that it has.
    void stop_noting() { is_noting_ = false; }

    /// The player's rating and solved exercises of the course, as they are now.
    [[nodiscard]] storage::Notebook notebook() const { return read_notebook(player_.dir(), player_.folder()); }

private:
    /// The exercise for a past mistake, unless its game has changed or gone.
    [[nodiscard]] std::optional<Connect4Exercise> exercise_for(LessonId lesson) const;
    /// The column that the review preferred to a past mistake, or else the one that a hint does.
    [[nodiscard]] int better_column(const Connect4Exercise& exercise) const;
    /// Judges a column in the place of a past mistake.
    [[nodiscard]] Connect4Attempt correct(const Connect4Exercise& exercise, int column) const;
    /// Notes how an attempt went, and gives it back with the change of rating. Only a puzzle's first result counts.
    Connect4Attempt noted(const Connect4Exercise& exercise, Connect4Attempt attempt);

    Connect4Player player_;
    Calendar now_;
    LessonQueue lessons_;
    Random random_;
    bool is_noting_ = true;
};

}  // namespace sobremesa::sessions
