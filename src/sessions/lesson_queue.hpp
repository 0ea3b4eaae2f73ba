// The past mistakes that are still to be practised, in either game.
#pragma once

#include <deque>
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
};

/// Notes the mistakes that a review found in a finished game. Those that were already solved stay solved.
void record_lessons(const storage::DataDir& dir, const Path& folder, int game, std::vector<storage::Lesson> lessons);

/// Forgets the review of a game that has changed, so that it is reviewed again.
void forget_lessons(const storage::DataDir& dir, const Path& folder, int game);

/// Serves the unsolved mistakes of the finished games in a folder, newest game first.
class LessonQueue {
public:
    /// Gives a game's mistakes. It is called only when the queue reaches a game that has never been reviewed.
    using Reviewer = std::function<std::vector<storage::Lesson>(int game)>;

    /// A queue over the shelf and the notebook in `folder`.
    LessonQueue(storage::DataDir dir, Path folder, Reviewer review);

    /// The next mistake, or nothing when all are solved.
    [[nodiscard]] std::optional<LessonId> next();
    /// Notes that the player found a good move, so that the mistake is not served again.
    void mark_solved(LessonId lesson) const;
    /// Serves the mistake again after the others.
    void postpone(LessonId lesson) { postponed_.push_back(lesson); }

private:
    storage::DataDir dir_;
    Path folder_;
    Reviewer review_;
    storage::Notebook notebook_;
    std::deque<int> games_;  ///< Those that the queue has yet to reach.
    std::deque<LessonId> waiting_;
    std::deque<LessonId> postponed_;
};

}  // namespace sobremesa::sessions
