// The past mistakes that are to be practised, in either game. One that is solved comes back after a day, then after 3,
// 7 and 21, and then no more. All of that is in the notebook, so any queue can go on from where another one was.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <vector>

#include "storage/game_shelf.hpp"
#include "storage/notebook.hpp"

namespace sobremesa::sessions {

/// Which decision of which saved game.
struct LessonId {
    int game;
    int decision;

    bool operator==(const LessonId&) const = default;
};

/// Notes the mistakes that this `edition` of the coach found in a finished game, in the order to practise them. Those
/// that were already solved stay solved.
void record_lessons(const storage::DataDir& dir, const Path& folder, int game, std::vector<storage::Lesson> lessons,
                    int edition = 1);

/// Forgets the review of a game that has changed, so that it is reviewed again.
void forget_lessons(const storage::DataDir& dir, const Path& folder, int game);

/// Tells the date and time. A lesson takes it from its caller.
using Calendar = std::function<std::chrono::system_clock::time_point()>;

/// A moment as the notebook has it.
[[nodiscard]] std::int64_t seconds_of(std::chrono::system_clock::time_point moment);

/// When something that rests for so many days comes back: a little sooner, for whoever plays at the same time each day.
[[nodiscard]] std::int64_t due_after(int days, const Calendar& now);

/// What a queue serves.
struct LessonOptions {
    /// Whether a mistake of that game is the pupil's. If this is empty, all are.
    std::function<bool(int game, const storage::Lesson&)> wanted;
    int edition = 1;  ///< Games that an earlier edition of the coach reviewed are reviewed afresh.
};

/// Serves the mistakes that are due in the finished games of a folder, newest game first, and round again.
class LessonQueue {
public:
    /// Gives a game's mistakes, or nothing if it is not one to review. It is called only when the queue reaches a game
    /// that has no review.
    using Reviewer = std::function<std::optional<std::vector<storage::Lesson>>(int game)>;
    /// Tries to set a mistake as an exercise, and says whether it could.
    using Setter = std::function<bool(LessonId)>;

    /// A queue over the shelf and the notebook in `folder`.
    LessonQueue(storage::DataDir dir, Path folder, Calendar now, Reviewer review, LessonOptions options = {});

    /// The first mistake that is due and can be `set`, after `last` or else after the one served last. It reviews one
    /// game at most, so nobody waits for a long history, and leaves the others to later calls. One that was served is
    /// not served again until it is postponed.
    [[nodiscard]] std::optional<LessonId> next(std::optional<LessonId> last = std::nullopt, const Setter& set = {});
    /// How many mistakes are due in the games that have been reviewed. It reviews none.
    [[nodiscard]] int count_due() const;
    /// Notes that the player found a good move, so that the mistake comes back later than it last did.
    void mark_solved(LessonId lesson);
    /// Notes that the player did not, so that it comes back after the others, and its intervals start again.
    void postpone(LessonId lesson);

private:
    /// Whether the notebook has this edition's review of a game.
    [[nodiscard]] bool is_reviewed(int game) const;
    /// Takes a game's mistakes from the reviewer, and returns whether that took a review.
    bool review(int game);
    /// Whether a mistake is unsolved, or its time to come back has come.
    [[nodiscard]] bool is_due(const storage::Lesson& lesson) const;

    storage::DataDir dir_;
    Path folder_;
    Calendar now_;
    Reviewer review_;
    LessonOptions options_;
    storage::Notebook notebook_;
    std::optional<LessonId> last_;
    std::vector<LessonId> served_;
};

}  // namespace sobremesa::sessions
