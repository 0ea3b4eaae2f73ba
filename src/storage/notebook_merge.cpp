// What a notebook has learnt is what differs from an earlier copy of it.
#include "storage/notebook_merge.hpp"

#include <algorithm>

namespace sobremesa::storage {
namespace {

/// The mistakes that a notebook has in a game; none if it has not reviewed it.
std::vector<Lesson> lessons_in(const Notebook& notebook, int id) {
    return notebook.lessons.contains(id) ? notebook.lessons.at(id) : std::vector<Lesson>();
}

/// The edition of the coach that reviewed a game; 0 if none has.
int edition_in(const Notebook& notebook, int id) {
    return notebook.editions.contains(id) ? notebook.editions.at(id) : 0;
}

}  // namespace

void merge_lessons(Notebook& ours, int id, const Notebook& theirs, int their_id, const Notebook& before) {
    if (!theirs.lessons.contains(their_id)) return;
    const std::vector<Lesson> own = lessons_in(ours, id);
    const std::vector<Lesson> their_own = lessons_in(theirs, their_id);
    const std::vector<Lesson> earlier = lessons_in(before, their_id);
    // The later review says which the mistakes are.
    std::vector<Lesson> merged = edition_in(theirs, their_id) > edition_in(ours, id) ? their_own : own;
    for (Lesson& lesson : merged) {
        const auto ours_now = std::ranges::find(own, lesson.decision, &Lesson::decision);
        const auto theirs_now = std::ranges::find(their_own, lesson.decision, &Lesson::decision);
        if (ours_now == own.end() || theirs_now == their_own.end()) continue;
        const auto old = std::ranges::find(earlier, lesson.decision, &Lesson::decision);
        const bool is_news = old != earlier.end() ? *old != *theirs_now : !ours_now->solved;
        const Lesson& noted = is_news && theirs_now->solved ? *theirs_now : *ours_now;
        lesson = {lesson.decision, lesson.player, noted.solved, noted.streak, noted.due, lesson.better};
    }
    ours.lessons[id] = std::move(merged);
    ours.editions[id] = std::max(edition_in(ours, id), edition_in(theirs, their_id));
}

void repeat_changes(Notebook& ours, const Notebook& theirs, const Notebook& before) {
    if (theirs.level != before.level) ours.level = theirs.level;
    const std::size_t known = ours.rated.size();
    for (const std::string& puzzle : theirs.rated) {
        const bool is_new = std::ranges::count(before.rated, puzzle) + std::ranges::count(ours.rated, puzzle) == 0;
        if (is_new) ours.rated.push_back(puzzle);
    }
    if (ours.rated.size() > known) ours.rating = std::max(ours.rating + theirs.rating - before.rating, 0);
}

}  // namespace sobremesa::storage
