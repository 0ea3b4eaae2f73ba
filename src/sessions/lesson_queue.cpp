// Going back through the games for mistakes, and keeping the notebook.
#include "sessions/lesson_queue.hpp"

#include <algorithm>

namespace sobremesa::sessions {

using storage::Lesson;
using storage::Notebook;

void record_lessons(const storage::DataDir& dir, const Path& folder, int game, std::vector<Lesson> lessons) {
    update_notebook(dir, folder, [&](Notebook& notebook) {
        for (const Lesson& old : notebook.lessons[game]) {
            const auto same = std::ranges::find(lessons, old.decision, &Lesson::decision);
            if (same != lessons.end()) same->solved = old.solved;
        }
        notebook.lessons[game] = lessons;
    });
}

void forget_lessons(const storage::DataDir& dir, const Path& folder, int game) {
    if (!read_notebook(dir, folder).lessons.contains(game)) return;
    update_notebook(dir, folder, [&](Notebook& notebook) { notebook.lessons.erase(game); });
}

LessonQueue::LessonQueue(storage::DataDir dir, Path folder, Reviewer review)
    : dir_(std::move(dir)),
      folder_(std::move(folder)),
      review_(std::move(review)),
      notebook_(read_notebook(dir_, folder_)) {
    std::ranges::copy(storage::GameShelf(folder_).finished(), std::back_inserter(games_));
}

std::optional<LessonId> LessonQueue::next() {
    for (; waiting_.empty() && !games_.empty(); games_.pop_front()) {
        const int game = games_.front();
        if (!notebook_.lessons.contains(game)) dir_.attempt([&] { notebook_.lessons[game] = review_(game); });
        for (const Lesson& lesson : notebook_.lessons[game]) {
            if (!lesson.solved) waiting_.push_back({game, lesson.decision});
        }
    }
    if (waiting_.empty()) waiting_.swap(postponed_);
    if (waiting_.empty()) return std::nullopt;
    const LessonId lesson = waiting_.front();
    waiting_.pop_front();
    return lesson;
}

void LessonQueue::mark_solved(LessonId lesson) const {
    update_notebook(dir_, folder_, [&](Notebook& notebook) {
        for (Lesson& noted : notebook.lessons[lesson.game]) noted.solved |= noted.decision == lesson.decision;
    });
}

}  // namespace sobremesa::sessions
