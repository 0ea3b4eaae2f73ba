// Puzzles with a theme and a difficulty, which are played out against the best defence. Each is a position in which the
// solver has proved that exactly one column does what is asked, so its theme, size and moves are all that name it.
#pragma once

#include "base/random.hpp"
#include "connect4/review/idea.hpp"

namespace sobremesa::connect4 {

/// A position, and what the player to move must do.
struct Problem {
    /// What is asked.
    enum class Goal {
        win_in_time,  ///< Connect four within `length` moves.
        win,          ///< Connect four, in an ending. It takes `length` moves against the best defence.
        hold,         ///< Find the one column that does not lose soon.
        open,         ///< Find the one column of an opening that keeps its result.
    };

    Theme theme = Theme::centre;
    Size size;
    Moves moves;  ///< The game that leads to it.
    Goal goal = Goal::hold;
    int length = 1;  ///< The player's own moves.
    int rating = 0;  ///< The rating of a player who should solve it half the time. It is a guess from its length.
    Moves solution;
    Idea idea;  ///< What the solution does, or else what another column allows.

    /// The board.
    [[nodiscard]] Position position() const { return {size, moves}; }
    /// Whether it is played out to a four.
    [[nodiscard]] bool is_played_out() const { return goal == Goal::win_in_time || goal == Goal::win; }

    bool operator==(const Problem&) const = default;
};

/// The problem of this theme after some legal moves, if there is one.
[[nodiscard]] std::optional<Problem> problem_at(Theme theme, Size size, const Moves& moves);

/// What the problems of a theme ask.
[[nodiscard]] Problem::Goal goal_of(Theme theme);

/// The rating of the easiest problems of a theme.
[[nodiscard]] int easiest_rating(Theme theme);

/// A problem near a rating, from games between the lower levels. It is on a board of `size` if such games give one,
/// and else on 7x6.
[[nodiscard]] Problem find_problem(Theme theme, Size size, int rating, Random& random);

/// What comes of a move in a problem.
struct Response {
    bool is_right = false;
    /// The move, and the rival's best reply if the problem goes on. After a wrong move, its refutation.
    Moves line;
};

/// The response to a playable `column` in a `position` that play in the problem has reached.
[[nodiscard]] Response respond(const Problem& problem, const Position& position, int column);

/// How many exercises a lesson of the course has, from easy to hard.
inline constexpr int exercises_per_lesson = 3;

/// A lesson's example, for `number` 0, or one of its exercises, from 1. All are on the classic board.
[[nodiscard]] Problem course_problem(Theme theme, int number);

}  // namespace sobremesa::connect4
