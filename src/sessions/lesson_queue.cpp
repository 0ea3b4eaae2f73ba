// Going back through the games for mistakes, and keeping the notebook.
#include "sessions/lesson_queue.hpp"

#include <algorithm>
#include <array>

namespace sobremesa::sessions {

using storage::Lesson;
using storage::Notebook;

namespace {

/// The days until a mistake comes back, after each time in a row that it is solved.
constexpr std::array days_of_rest{1, 3, 7, 21};

/// Gives the mistakes of a new review what was noted of the same ones before.
void carry_over(const std::vector<Lesson>& before, std::vector<Lesson>& lessons) {
    for (Lesson& lesson : lessons) {
        const auto old = std::ranges::find(before, lesson.decision, &Lesson::decision);
        if (old != before.end()) lesson.take_practice(*old);
    }
}

/// The notebook's note of a mistake; null if there is none.
Lesson* note_of(Notebook& notebook, LessonId id) {
    if (!notebook.lessons.contains(id.game)) return nullptr;
    std::vector<Lesson>& lessons = notebook.lessons.at(id.game);
    const auto found = std::ranges::find(lessons, id.decision, &Lesson::decision);
    return found == lessons.end() ? nullptr : &*found;
}

}  // namespace

std::int64_t seconds_of(std::chrono::system_clock::time_point moment) {
    return std::chrono::floor<std::chrono::seconds>(moment.time_since_epoch()).count();
}

std::int64_t due_after(int days, const Calendar& now) {
    constexpr std::chrono::hours leeway{4};
    return seconds_of(now() + std::chrono::days{days} - leeway);
}

void record_lessons(const storage::DataDir& dir, const Path& folder, int game, std::vector<Lesson> lessons,
                    int edition) {
    update_notebook(dir, folder, [&](Notebook& notebook) {
        carry_over(notebook.lessons[game], lessons);
        notebook.lessons[game] = lessons;
        notebook.editions[game] = edition;
    });
}

void forget_lessons(const storage::DataDir& dir, const Path& folder, int game) {
    if (!read_notebook(dir, folder).lessons.contains(game)) return;
    update_notebook(dir, folder, [&](Notebook& notebook) { notebook.lessons.erase(game); });
}

LessonQueue::LessonQueue(storage::DataDir dir, Path folder, Calendar now, Reviewer review, LessonOptions options)
    : dir_(std::move(dir)),
      folder_(std::move(folder)),
      now_(std::move(now)),
      review_(std::move(review)),
      options_(std::move(options)),
      notebook_(read_notebook(dir_, folder_)) {}

std::optional<LessonId> LessonQueue::next(std::optional<LessonId> last, const Setter& set) {
    if (last) last_ = last;
    const std::vector<int> games = storage::GameShelf(folder_).finished();
    if (games.empty()) return std::nullopt;
    const auto start = last_ ? std::ranges::find(games, last_->game) - games.begin() : 0;
    bool has_reviewed = false;
    // The round ends in the game that it began in, for the mistakes up to the last one.
    for (int step = 0; step <= std::ssize(games); ++step) {
        const int game = games[(start + step) % std::ssize(games)];
        if (!is_reviewed(game)) {
            if (has_reviewed) continue;
            has_reviewed = review(game);
        }
        bool has_passed_last = step > 0 || !last_ || last_->game != game;
        for (const Lesson& lesson : notebook_.lessons.at(game)) {
            const LessonId id{game, lesson.decision};
            if (has_passed_last && is_due(lesson) && std::ranges::count(served_, id) == 0 &&
                (!options_.wanted || options_.wanted(game, lesson))) {
                served_.push_back(id);
                if (!set || set(id)) return last_ = id;
            }
            has_passed_last = has_passed_last || id == last_;
        }
    }
    return std::nullopt;
}

int LessonQueue::count_due() const {
    const storage::GameShelf shelf(folder_);
    int count = 0;
    for (const auto& [game, lessons] : notebook_.lessons) {
        const auto due = [this](const Lesson& lesson) { return is_due(lesson); };
        if (std::ranges::none_of(lessons, due) || !is_there(shelf.file_of(game, storage::Place::done)) ||
            is_there(shelf.file_of(game, storage::Place::deleted)))
            continue;
        for (const Lesson& lesson : lessons) {
            if (is_due(lesson) && (!options_.wanted || options_.wanted(game, lesson))) ++count;
        }
    }
    return count;
}

void LessonQueue::mark_solved(LessonId lesson) {
    served_.push_back(lesson);
    update_notebook(dir_, folder_, [&](Notebook& notebook) {
        Lesson* noted = note_of(notebook, lesson);
        if (noted == nullptr || !is_due(*noted)) return;
        noted->solved = true;
        noted->practised = stamp_after(noted->practised);
        noted->due.reset();
        if (noted->streak >= std::ssize(days_of_rest)) return;
        noted->due = due_after(days_of_rest[noted->streak++], now_);
    });
}

void LessonQueue::postpone(LessonId lesson) {
    std::erase(served_, lesson);
    if (const Lesson* known = note_of(notebook_, lesson); known == nullptr || known->streak == 0) return;
    update_notebook(dir_, folder_, [&](Notebook& notebook) {
        Lesson* noted = note_of(notebook, lesson);
        if (noted == nullptr) return;
        noted->streak = 0;
        noted->practised = stamp_after(noted->practised);
    });
}

bool LessonQueue::is_reviewed(int game) const {
    return notebook_.lessons.contains(game) && notebook_.editions.at(game) >= options_.edition;
}

bool LessonQueue::review(int game) {
    std::optional<std::vector<Lesson>> found;
    dir_.attempt([&] { found = review_(game); });
    std::vector<Lesson> lessons = found.value_or(std::vector<Lesson>());
    carry_over(notebook_.lessons[game], lessons);
    notebook_.lessons[game] = lessons;
    notebook_.editions[game] = options_.edition;
    return found.has_value();
}

bool LessonQueue::is_due(const Lesson& lesson) const {
    return !lesson.solved || (lesson.due && *lesson.due <= seconds_of(now_()));
}

}  // namespace sobremesa::sessions
