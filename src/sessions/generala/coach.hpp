// Reviews of saved games of Generala, and the exercises that come from them.
#pragma once

#include <optional>

#include "base/random.hpp"
#include "generala/review/review.hpp"
#include "sessions/generala/adviser.hpp"
#include "sessions/generala/history.hpp"
#include "sessions/lesson_queue.hpp"

namespace sobremesa::sessions {

/// What can be said of a game.
struct GeneralaReview {
    std::optional<generala::Review> analysis;  ///< Luck and skill, which need two players and every roll.
    std::optional<Message> why_not;            ///< Why there is no analysis.
    std::vector<std::vector<int>> totals;      ///< Each player's total after each round.
};

/// Reviews a game. The mistakes that people made in a finished one are noted for practice.
[[nodiscard]] GeneralaReview review_game(const storage::DataDir& dir, GeneralaAdviser& adviser,
                                         const GeneralaEntry& game, const std::stop_token& stop = {});

/// A decision to get right.
struct GeneralaExercise {
    std::vector<storage::Seat> seats;
    generala::Sheet sheet;
    generala::Throw thrown;
    RankedOptions ranked;
    std::optional<LessonId> lesson;  ///< Nothing for a fresh puzzle.
};

/// Serves past mistakes until they are solved, and then fresh puzzles.
class GeneralaPractice {
public:
    /// Practice over the directory's games. The puzzles follow from `seed`. Once it is told to `stop`, it computes
    /// no table, and `next` throws a Failure.
    GeneralaPractice(const storage::DataDir& dir, GeneralaAdviser& adviser, std::uint64_t seed,
                     const std::stop_token& stop = {});

    /// The next exercise.
    [[nodiscard]] GeneralaExercise next();
    /// Whether a legal choice solves the exercise. If so, it is not served again.
    [[nodiscard]] bool answer(const GeneralaExercise& exercise, const generala::Choice& choice);
    /// Gives up on the exercise for now.
    void skip(const GeneralaExercise& exercise);

private:
    /// The exercise for a past mistake, unless its game has changed or gone.
    [[nodiscard]] std::optional<GeneralaExercise> exercise_for(LessonId lesson) const;

    storage::DataDir dir_;
    GeneralaAdviser& adviser_;
    std::stop_token stop_;
    LessonQueue lessons_;
    Random random_;
};

}  // namespace sobremesa::sessions
