// Reviews of a player's games of Conecta 4, and the exercises that come from them.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "connect4/review/puzzle.hpp"
#include "connect4/review/review.hpp"
#include "sessions/connect4/player.hpp"
#include "sessions/lesson_queue.hpp"

namespace sobremesa::sessions {

/// Whether the tutor speaks up: for a mistake, and for overlooking a four in a row even where the result stays the
/// same.
[[nodiscard]] bool deserves_warning(const connect4::Verdict& verdict);

/// A game and the verdict on each of its moves.
struct Connect4Review {
    storage::Replay game;
    connect4::Review verdicts;

    /// How X stands after one of its moves, from -1 to 1.
    [[nodiscard]] double prospects_of_x(const connect4::Verdict& verdict) const {
        return game.rival_began ? -verdict.value : verdict.value;
    }
};

/// Reviews any game.
[[nodiscard]] Connect4Review review_game(const storage::Replay& game, const Progress& progress);

/// Reviews the player's game with this number, or else the last game. Throws a Failure if there is none, or if it is
/// ranked and goes on. The player's mistakes in a finished game of the history are noted for practice.
[[nodiscard]] Connect4Review review_game(const Connect4Player& player, std::optional<int> id, const Progress& progress);

/// A position in which X is to find the move: one of the player's past mistakes, or a puzzle.
struct Connect4Exercise {
    storage::Replay game;
    std::optional<LessonId> lesson;
    int mistake = 0;  ///< Of a lesson: the column that was played.
    std::optional<connect4::Puzzle> puzzle;

    /// Of a puzzle: the game at the end of its winning line.
    [[nodiscard]] storage::Replay solved() const;
};

/// Serves past mistakes until they are solved, and then fresh puzzles.
class Connect4Practice {
public:
    /// Practice for one player. `progress` follows the review of each game that has had none.
    Connect4Practice(const Connect4Player& player, const Progress& progress, std::uint64_t seed);

    /// The next exercise.
    [[nodiscard]] Connect4Exercise next();
    /// Whether a playable column solves the exercise. If so, it is not served again.
    [[nodiscard]] bool answer(const Connect4Exercise& exercise, int column);
    /// Gives up on the exercise for now.
    void skip(const Connect4Exercise& exercise);

private:
    /// The exercise for a past mistake, unless its game has changed or gone.
    [[nodiscard]] std::optional<Connect4Exercise> exercise_for(LessonId lesson) const;

    Connect4Player player_;
    LessonQueue lessons_;
    Random random_;
};

}  // namespace sobremesa::sessions
