// A homework of any game: its exercises, and what each pupil has answered. It is read from its journal.
#pragma once

#include <string>
#include <vector>

#include "storage/classroom/journal.hpp"

namespace sobremesa::sessions {

inline constexpr int most_exercises = 50;
inline constexpr int most_pupils = 200;
inline constexpr int most_steps = 60;  ///< In one exercise. After them it can only be given up.
inline constexpr int longest_title = 60;

/// The step that gives an exercise up, in every game.
inline constexpr std::string_view giving_up = "?";

/// The title that was typed, trimmed. Throws a Failure if it is empty, too long or cannot be shown.
[[nodiscard]] std::string checked_title(std::string_view typed);

/// How far a pupil has come in an exercise.
enum class Mark { none, begun, first_try, solved, given_up };

/// A mark's name in JSON.
[[nodiscard]] const char* name_of(Mark mark);

/// A pupil's work on one exercise.
struct Work {
    Mark mark = Mark::none;
    int wrong = 0;      ///< How many of the steps were.
    std::string steps;  ///< Each is a word, followed by a space.

    /// Whether the exercise is over.
    [[nodiscard]] bool is_done() const { return mark > Mark::begun; }
    /// Whether it was solved, at any try.
    [[nodiscard]] bool is_solved() const { return mark == Mark::first_try || mark == Mark::solved; }
    /// Whether this goes on from the `earlier` work. No other may replace that, so a mistake cannot be taken back.
    [[nodiscard]] bool continues(const Work& earlier) const {
        return !earlier.is_done() && steps != earlier.steps && steps.starts_with(earlier.steps);
    }
};

/// Somebody who has begun a homework. Two may have one name.
struct Pupil {
    std::string id;  ///< The same in their own journal and in the teacher's. Empty for one who is only expected.
    std::string name;
    std::string tag;         ///< What their device and their name give. Empty if they handed it in from elsewhere.
    std::vector<Work> work;  ///< For each exercise.
};

/// What is set, which is all that its link holds.
struct Assignment {
    std::string game;
    std::string title;
    std::string made;                    ///< Tells it from any other with the same exercises, and sorts by age.
    std::vector<std::string> exercises;  ///< By the names that their game gives them.

    /// The assignment of a `deed`. Throws a Failure if it is none.
    [[nodiscard]] static Assignment from(const storage::Deed& deed);
    /// The deed that opens its journal.
    [[nodiscard]] storage::Deed deed() const;
    /// That journal's id, which is the same on every device.
    [[nodiscard]] std::string id() const;
};

/// An assignment, and what has come of it.
struct Homework : Assignment {
    bool is_ours = false;               ///< It was set here, or has been handed in here.
    std::vector<std::string> expected;  ///< The class's names, if the teacher gave them.
    std::vector<Pupil> pupils;

    /// What a journal holds, which is not empty. Throws a Failure if it is no homework's.
    [[nodiscard]] static Homework of(const std::vector<storage::Deed>& journal);

    /// The pupil whose `field` has a value; null if there is none.
    [[nodiscard]] const Pupil* find(std::string Pupil::* field, const std::string& value) const;
    /// The pupils and those who are only expected, in alphabetical order. A repeated name is numbered.
    [[nodiscard]] std::vector<Pupil> roll() const;

    /// The deed by which it is ours, and these names are expected.
    [[nodiscard]] static storage::Deed setting(std::vector<std::string> names);
    /// The deed by which a pupil begins. Throws a Failure if there is no room.
    [[nodiscard]] storage::Deed enrolling(const Pupil& pupil) const;
    /// The deed that notes a pupil's work on an exercise, counted from 0.
    [[nodiscard]] static storage::Deed noting(const Pupil& pupil, int exercise, const Work& work);
    /// The deed that takes a pupil off the table, with their work.
    [[nodiscard]] static storage::Deed removing(const std::string& pupil_id) { return {{"remove", pupil_id}}; }
};

/// How a class has fared in one exercise.
struct Difficulty {
    int tried = 0;  ///< Those who finished it, or made a mistake in it.
    int first_try = 0;
    int solved = 0;
    int wrong = 0;  ///< All their wrong answers.
};

/// That, for an exercise counted from 0.
[[nodiscard]] Difficulty difficulty_of(const Homework& homework, int exercise);

/// Up to five exercises that somebody has missed, by the share of those who tried that did, and then by wrong answers.
[[nodiscard]] std::vector<int> hardest_exercises(const Homework& homework);

}  // namespace sobremesa::sessions
