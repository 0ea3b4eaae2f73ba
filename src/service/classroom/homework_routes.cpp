// Homework: setting it, doing it, handing it in and its table. A link holds only names and steps, never a verdict: the
// teacher's device judges every step again.
#include <fmt/format.h>

#include "base/text.hpp"
#include "service/classroom/classroom.hpp"
#include "service/hall.hpp"
#include "storage/game_link.hpp"
#include "storage/identity.hpp"
#include "views/classroom/homework.hpp"

namespace sobremesa::service {
namespace {

using sessions::Assignment;
using sessions::Homework;
using sessions::Mark;
using sessions::Pupil;
using sessions::Work;
using storage::Deed;
using storage::Journals;

constexpr int most_puzzles = 20;

/// The part of a link that holds an assignment and, if it is handed in, a pupil's id, name and steps in each exercise.
std::string homework_link(const Assignment& assignment, const Deed& handed = {}) {
    return storage::link_to(object_of({{"set", assignment.deed().words}, {"done", handed.words}}));
}

/// The list of words in a `field` of such a link. Throws a Failure if it is cut or damaged.
Deed words_in_link(const std::string& link, const char* field) {
    const Json fields = storage::parse_json(storage::text_in_link(link));
    if (!fields.contains(field) || !fields.at(field).is_array()) throw Failure("link.damaged", {});
    Deed deed;
    for (const Json& word : fields.at(field)) {
        if (!word.is_string()) throw Failure("link.damaged", {});
        deed.words.push_back(word.get<std::string>());
    }
    return deed;
}

/// The homework of a link as this directory has it, or else as it would begin. Then its first deed is added to `news`.
Homework homework_linked(const Call& call, std::vector<Deed>& news) {
    const Assignment assignment = Assignment::from(words_in_link(call.fields.text("link"), "set"));
    std::ignore = subject_called(assignment.game);
    const std::vector<Deed> journal = Journals(call.hall.dir()).read(assignment.id());
    if (!journal.empty()) return Homework::of(journal);
    if (!call.visitor.is_host) throw Refusal(Status::not_found, "class.gone");
    news.push_back(assignment.deed());
    return {assignment};
}

/// The homework whose id is in the field `homework`.
Homework homework_in(const Call& call) { return Homework::of(journal_in(call, "homework")); }

/// What tells the caller, under the field `name`, from every other pupil. It does not give their device away.
std::string pupils_tag(const Call& call, const Homework& homework) {
    const std::string name = fold_case(call.fields.typed_name("name"));
    return fmt::format("{:012x}", hash_of(homework.made + name + '\n' + call.visitor.device) >> 16);
}

/// An exercise, counted from 0. Throws a Refusal if its name stands for none.
std::unique_ptr<Exercise> exercise_in(const Call& call, const Homework& homework, int number) {
    auto exercise = subject_called(homework.game).exercise(call.hall, homework.exercises.at(number));
    if (!exercise) throw Refusal(Status::conflict, "homework.unknown_exercise", {{"number", number + 1}});
    return exercise;
}

/// Takes an exercise through some steps, and gives their work. Throws a Failure if one of them cannot be made.
Work worked(Exercise& exercise, std::string_view steps) {
    using enum Exercise::Outcome;
    Work work;
    for (int count = 0; const std::string_view step : split(steps, " ")) {
        if (work.is_done()) throw Refusal(Status::conflict, "homework.over");
        if (++count > sessions::most_steps && step != sessions::giving_up) throw Failure("homework.too_many_steps", {});
        if (step.size() > 8) Fields::reject("step");
        const Exercise::Outcome outcome = exercise.take(step);
        work.steps.append(step).push_back(' ');
        work.wrong += outcome == wrong ? 1 : 0;
        work.mark = outcome == given_up ? Mark::given_up : Mark::begun;
        if (outcome == solved) work.mark = work.wrong == 0 ? Mark::first_try : Mark::solved;
    }
    return work;
}

/// The exercises that a call asks for: those of its `lessons`, and then its `puzzles`, all different.
std::vector<std::string> exercises_asked(const Call& call, const Subject& subject) {
    const Fields& fields = call.fields;
    std::vector<std::string> exercises;
    const auto add = [&](const std::string& name) {
        if (std::ranges::count(exercises, name) == 0) exercises.push_back(name);
    };
    const std::string lessons = fields.has("lessons") ? fields.text("lessons") : "";
    for (const std::string_view lesson : split(lessons, " ")) {
        require_offered(subject.lessons, lesson, "lessons");
        for (const std::string& name : subject.lesson(std::string(lesson))) add(name);
    }
    const std::string theme = fields.has("theme") ? fields.text("theme") : "";
    if (!theme.empty()) require_offered(subject.themes, theme, "theme");
    const int difficulty = fields.has("difficulty") ? fields.number("difficulty", 0, 2) : 0;
    const int puzzles = fields.has("puzzles") ? fields.number("puzzles", 0, most_puzzles) : 0;
    const auto before = std::ssize(exercises);
    if (before + puzzles == 0 || before + puzzles > sessions::most_exercises)
        throw Failure("homework.how_many", {{"most", sessions::most_exercises}});
    // A theme may have few puzzles of one difficulty, so the draws are limited.
    for (int draws = 0; std::ssize(exercises) < before + puzzles && draws < 10 * puzzles; ++draws) {
        call.report(static_cast<double>(std::ssize(exercises) - before) / puzzles);
        add(subject.puzzle(theme, difficulty, call.hall.next_seed()));
    }
    call.report(1);
    return exercises;
}

/// "homework/set".
Json set_homework(const Call& call) {
    require_teacher(call);
    const std::string game = call.fields.text("game");
    const std::string title = sessions::checked_title(call.fields.text("title"));
    const Deed setting = Homework::setting(names_in(call, sessions::most_pupils, storage::checked_name));
    const Assignment assignment{game, title, storage::new_game_id(), exercises_asked(call, subject_called(game))};
    Journals(call.hall.dir()).add(assignment.id(), {assignment.deed(), setting});
    return object_of({{"homework", assignment.id()}});
}

/// What a pupil hands in.
Deed handed_in_by(const Pupil& pupil) {
    Deed handed{{pupil.id, pupil.name}};
    for (const Work& work : pupil.work) handed.words.push_back(work.steps);
    return handed;
}

/// "homework/open".
Json open_homework(const Call& call) {
    std::vector<Deed> news;
    Homework homework = call.fields.has("link") ? homework_linked(call, news) : homework_in(call);
    const std::string name = call.fields.typed_name("name");
    const std::string tag = pupils_tag(call, homework);
    if (call.fields.flag("begin") && homework.find(&Pupil::tag, tag) == nullptr) {
        const Pupil pupil{fmt::format("{:012x}", fresh_seed() >> 16), storage::checked_name(name), tag,
                          std::vector<Work>(homework.exercises.size())};
        news.push_back(homework.enrolling(pupil));
        Journals(call.hall.dir()).add(homework.id(), news);
        homework.pupils.push_back(pupil);
    }
    const Pupil* const pupil = homework.find(&Pupil::tag, tag);
    return object_of({{"homework", homework.id()},
                      {"game", homework.game},
                      {"title", homework.title},
                      {"count", homework.exercises.size()},
                      {"pupil", pupil != nullptr ? views::pupil_page(*pupil) : Json()},
                      {"hand_in", pupil != nullptr ? Json(homework_link(homework, handed_in_by(*pupil))) : Json()}});
}

/// "homework/exercise". With no `name`, the teacher tries it from some `steps`, and nothing is noted.
Json work_on_exercise(const Call& call) {
    const Fields& fields = call.fields;
    const Homework homework = homework_in(call);
    const int number = fields.number("number", 0, static_cast<int>(homework.exercises.size()) - 1);
    const Pupil* const pupil = homework.find(&Pupil::tag, pupils_tag(call, homework));
    if (!fields.has("name")) require_teacher(call);
    if (fields.has("name") && pupil == nullptr) throw Refusal(Status::conflict, "homework.not_begun");
    std::string steps = fields.has("steps") ? fields.text("steps") : "";
    // A step that is sent again, or from a tab that is behind, would be a second mistake.
    const bool is_behind = pupil != nullptr && fields.has("steps") && steps != pupil->work[number].steps;
    if (pupil != nullptr) steps = pupil->work[number].steps;
    if (fields.has("step") && !is_behind) steps += ' ' + fields.text("step");
    const std::unique_ptr<Exercise> exercise = exercise_in(call, homework, number);
    const Work work = worked(*exercise, steps);
    if (pupil != nullptr && work.continues(pupil->work[number]))
        Journals(call.hall.dir()).add(homework.id(), {Homework::noting(*pupil, number, work)});
    return object_of({{"game", homework.game},
                      {"title", homework.title},
                      {"count", homework.exercises.size()},
                      {"steps", work.steps},
                      {"done", work.is_done()},
                      {"view", exercise->view(call.catalogue())}});
}

/// "homework/collect". Nothing of a link is stored unless all of it is sound.
Json collect_homework(const Call& call) {
    require_teacher(call);
    std::vector<Deed> news;
    const Homework homework = homework_linked(call, news);
    const Deed handed = words_in_link(call.fields.text("link"), "done");
    const std::size_t count = homework.exercises.size();
    if (handed.words.size() != 2 + count || handed[0].empty() || !Journals::is_id(handed[0]))
        throw Failure("link.damaged", {});
    const Pupil* const known = homework.find(&Pupil::id, handed[0]);
    const Pupil pupil =
        known != nullptr ? *known : Pupil{handed[0], storage::checked_name(handed[1]), "", std::vector<Work>(count)};
    const Argument name{"name", pupil.name};
    if (call.fields.has("homework") && call.fields.text("homework") != homework.id())
        throw Failure("homework.of_another", {name, {"title", homework.title}});
    if (known == nullptr) news.push_back(homework.enrolling(pupil));
    for (int number = 0; number < std::ssize(pupil.work); ++number) {
        if (!Work{.steps = handed[2 + number]}.continues(pupil.work[number])) continue;
        const std::unique_ptr<Exercise> exercise = exercise_in(call, homework, number);
        const auto note = [&] {
            news.push_back(Homework::noting(pupil, number, worked(*exercise, handed[2 + number])));
        };
        if (!call.hall.dir().quiet().attempt(note)) throw Failure("homework.forged", {name});
    }
    const char* const told = news.empty() ? "homework.nothing_new" : "homework.collected";
    if (!homework.is_ours) news.push_back(Homework::setting({}));
    Journals(call.hall.dir()).add(homework.id(), news);
    return object_of({{"homework", homework.id()}, {"text", call.text({told, {name}})}});
}

/// "homework/results", after taking off the table any pupil that it is told to `remove`.
Json homework_results(const Call& call) {
    require_teacher(call);
    Homework homework = homework_in(call);
    if (call.fields.has("remove") && homework.find(&Pupil::id, call.fields.text("remove")) != nullptr) {
        Journals(call.hall.dir()).add(homework.id(), {Homework::removing(call.fields.text("remove"))});
        homework = homework_in(call);
    }
    std::vector<std::string> titles;
    titles.reserve(homework.exercises.size());
    for (const std::string& name : homework.exercises)
        titles.push_back(call.text(subject_called(homework.game).title(name)));
    return object_of({{"game", homework.game}, {"title", homework.title}, {"link", homework_link(homework)}},
                     views::results_page(homework, titles, call.catalogue()));
}

}  // namespace

Routes homework_routes() {
    return {{"homework/set", {set_homework, Lane::coach}},
            {"homework/open", {open_homework}},
            // A whole class answers at once, which the coach's short queue would refuse.
            {"homework/exercise", {work_on_exercise, Lane::quick}},
            {"homework/collect", {collect_homework, Lane::coach}},
            {"homework/results", {homework_results}}};
}

}  // namespace sobremesa::service
