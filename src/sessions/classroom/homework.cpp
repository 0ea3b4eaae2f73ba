// Reading a homework's deeds: "homework", "set", "pupil", "work" and "remove". Those that make no sense are passed
// over.
#include "sessions/classroom/homework.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/random.hpp"
#include "base/text.hpp"

namespace sobremesa::sessions {
namespace {

using storage::Deed;

/// In the order of Mark.
constexpr std::array mark_names{"none", "begun", "first_try", "solved", "given_up"};

/// Takes a deed "work" of this pupil's.
void take_work(Pupil& pupil, const Deed& deed) {
    const auto mark = std::ranges::find(mark_names, deed[3]) - mark_names.begin();
    const int exercise = deed.number(2);
    if (exercise < 0 || exercise >= std::ssize(pupil.work) || mark == std::ssize(mark_names)) return;
    const Work work{static_cast<Mark>(mark), std::clamp(deed.number(4), 0, most_steps), deed[5]};
    if (work.continues(pupil.work[exercise])) pupil.work[exercise] = work;
}

}  // namespace

std::string checked_title(std::string_view typed) {
    const std::string_view title = trim(typed);
    if (title.empty() || printable(title, longest_title) != title)
        throw Failure("class.bad_title", {{"most", longest_title}});
    return std::string(title);
}

const char* name_of(Mark mark) { return mark_names.at(static_cast<std::size_t>(mark)); }

Assignment Assignment::from(const Deed& deed) {
    constexpr int heading = 4;
    const auto count = std::ssize(deed.words) - heading;
    const auto is_long = [](const std::string& word) { return word.size() > 256; };
    if (deed[0] != "homework" || count < 1 || count > most_exercises || std::ranges::any_of(deed.words, is_long))
        throw Failure("link.damaged", {});
    return {deed[1], checked_title(deed[2]), deed[3], {deed.words.begin() + heading, deed.words.end()}};
}

Deed Assignment::deed() const {
    Deed opening{{"homework", game, title, made}};
    for (const std::string& exercise : exercises) opening.words.push_back(exercise);
    return opening;
}

std::string Assignment::id() const {
    std::string text;
    for (const std::string& word : deed().words) text += word + '\n';
    return fmt::format("homework-{:016x}", hash_of(text));
}

Homework Homework::of(const std::vector<Deed>& journal) {
    Homework homework{Assignment::from(journal.front())};
    std::vector<Pupil>& pupils = homework.pupils;
    for (const Deed& deed : journal) {
        const auto pupil = std::ranges::find(pupils, deed[1], &Pupil::id);
        if (deed[0] == "set") {
            homework.is_ours = true;
            if (deed.words.size() > 1) homework.expected.assign(deed.words.begin() + 1, deed.words.end());
        } else if (pupil == pupils.end()) {
            if (deed[0] == "pupil" && std::ssize(pupils) < most_pupils)
                pupils.push_back({deed[1], deed[2], deed[3], std::vector<Work>(homework.exercises.size())});
        } else if (deed[0] == "work") {
            take_work(*pupil, deed);
        } else if (deed[0] == "remove") {
            pupils.erase(pupil);
        }
    }
    return homework;
}

const Pupil* Homework::find(std::string Pupil::* field, const std::string& value) const {
    const auto found = std::ranges::find(pupils, value, field);
    return found == pupils.end() ? nullptr : &*found;
}

std::vector<Pupil> Homework::roll() const {
    std::map<std::string, std::vector<Pupil>> namesakes;
    for (const Pupil& pupil : pupils) namesakes[fold_word(pupil.name)].push_back(pupil);
    for (const std::string& name : expected) {
        std::vector<Pupil>& come = namesakes[fold_word(name)];
        if (come.empty()) come.push_back({.name = name, .work = std::vector<Work>(exercises.size())});
    }
    std::vector<Pupil> all;
    for (const auto& [key, some] : namesakes) {
        for (int count = 0; const Pupil& pupil : some) {
            all.push_back(pupil);
            if (++count > 1) all.back().name += fmt::format(" ({})", count);
        }
    }
    return all;
}

Deed Homework::setting(std::vector<std::string> names) {
    names.insert(names.begin(), "set");
    return {std::move(names)};
}

Deed Homework::enrolling(const Pupil& pupil) const {
    if (std::ssize(pupils) >= most_pupils) throw Failure("class.full", {{"most", most_pupils}});
    return {{"pupil", pupil.id, pupil.name, pupil.tag}};
}

Deed Homework::noting(const Pupil& pupil, int exercise, const Work& work) {
    return {{"work", pupil.id, std::to_string(exercise), name_of(work.mark), std::to_string(work.wrong), work.steps}};
}

Difficulty difficulty_of(const Homework& homework, int exercise) {
    Difficulty difficulty;
    for (const Pupil& pupil : homework.pupils) {
        const Work& work = pupil.work.at(exercise);
        difficulty.tried += work.is_done() || work.wrong > 0 ? 1 : 0;
        difficulty.first_try += work.mark == Mark::first_try ? 1 : 0;
        difficulty.solved += work.is_solved() ? 1 : 0;
        difficulty.wrong += work.wrong;
    }
    return difficulty;
}

std::vector<int> hardest_exercises(const Homework& homework) {
    constexpr std::size_t most = 5;
    std::map<std::array<int, 3>, int> by_ease;
    for (int exercise = 0; exercise < std::ssize(homework.exercises); ++exercise) {
        const Difficulty each = difficulty_of(homework, exercise);
        if (each.first_try < each.tried)
            by_ease[{each.first_try * 100'000 / each.tried, -each.wrong, exercise}] = exercise;
    }
    std::vector<int> hardest;
    for (const auto& [ease, exercise] : by_ease) {
        if (hardest.size() < most) hardest.push_back(exercise);
    }
    return hardest;
}

}  // namespace sobremesa::sessions
