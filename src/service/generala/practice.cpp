// Practice in Generala. The service remembers each device's exercise, so the page never holds the solution.
#include "sessions/generala/practice.hpp"

#include "service/generala/fields.hpp"
#include "service/generala/parts.hpp"
#include "service/hall.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"
#include "views/history_page.hpp"

namespace sobremesa::service {
namespace {

/// Where one device stands in its practice.
struct GeneralaPupil {
    std::string name;
    std::optional<sessions::GeneralaPractice> practice;
    std::optional<sessions::GeneralaExercise> exercise;  ///< The one on show.
    std::optional<Message> objection;                    ///< To the last wrong answer to it.
    std::optional<bool> was_solved;                      ///< Once it is over: whether it was solved, or given up.
    std::mutex mutex;
};

/// Each device's pupil. When there are too many devices, one of them has to start again.
class GeneralaPupils {
public:
    /// None yet.
    explicit GeneralaPupils(Hall& /*hall*/) {}

    /// The device's.
    [[nodiscard]] std::shared_ptr<GeneralaPupil> of(const std::string& device) {
        const std::scoped_lock lock(mutex_);
        if (by_device_.contains(device)) return by_device_.at(device);
        if (by_device_.size() >= limits::practising_devices) by_device_.erase(by_device_.begin());
        return by_device_[device] = std::make_shared<GeneralaPupil>();
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<GeneralaPupil>> by_device_;
};

/// A route of the coach's lane whose `answer` has the caller's pupil to itself while it runs.
Route pupils_route(Json (*answer)(const Call&, GeneralaPupil&)) {
    const auto with_pupil = [answer](const Call& call) {
        const std::shared_ptr<GeneralaPupil> pupil = call.hall.kept<GeneralaPupils>().of(call.visitor.device);
        const std::scoped_lock lock(pupil->mutex);
        return answer(call, *pupil);
    };
    return {with_pupil, Lane::coach};
}

/// Sets the next exercise of the person in `name`. With `restart`, it begins at the newest game again.
void set_next(const Call& call, const std::vector<sessions::GeneralaEntry>& games, GeneralaPupil& pupil) {
    for (const auto& [id, record] : games) {
        if (record.is_over() && !adviser_in(call.hall).is_ready_to_review(record.table.rules, record.log.founders()))
            call.move_to_solver();
    }
    pupil.exercise.reset();
    const std::string name = call.fields.typed_name("name");
    if (!pupil.practice || name != pupil.name || call.fields.flag("restart")) {
        pupil.practice.emplace(call.hall.dir(), adviser_in(call.hall), call.hall.next_seed(), name,
                               call.hall.calendar());
        pupil.name = name;
    }
    pupil.exercise = pupil.practice->next(call.visitor.gone);
    pupil.objection.reset();
    pupil.was_solved.reset();
}

/// What is said of the last answer to an exercise, if there was one. Once that is over, the best options are shown.
Json judgement_on(const sessions::GeneralaExercise& exercise, const Call& call, const GeneralaPupil& pupil) {
    if (!pupil.was_solved)
        return pupil.objection ? Json{{"done", false}, {"right", false}, {"text", call.text(*pupil.objection)}}
                               : Json();
    Json judgement = views::options_page(exercise.ranked, exercise.thrown.dice, call.catalogue());
    judgement.update(Json{{"done", true}, {"right", *pupil.was_solved}});
    return judgement;
}

/// The next exercise or, with `again`, the one on show and its `result` so far.
Json show_decision(const Call& call, GeneralaPupil& pupil) {
    const std::vector<sessions::GeneralaEntry> games =
        sessions::GeneralaHistory(call.hall.dir()).all(sessions::page_of(views::games_per_page, {}));
    if (!pupil.exercise || !call.fields.flag("again")) set_next(call, games, pupil);
    Json page = views::exercise_page(*pupil.exercise, call.catalogue());
    page["result"] = judgement_on(*pupil.exercise, call, pupil);
    page["pupil"] = call.text(views::person_name(pupil.practice->pupil()));
    page["people"] = Json::array();
    for (const sessions::GeneralaProgress& each : sessions::progress_of(call.hall.dir(), games)) {
        const bool is_pupil = each.who.key == pupil.practice->pupil().key;
        if (!is_pupil) page["people"].push_back(call.text(views::person_name(each.who)));
    }
    return page;
}

/// Judges the `keep` or the `row` or, with neither, gives up.
Json answer_decision(const Call& call, GeneralaPupil& pupil) {
    if (!pupil.exercise || pupil.was_solved.has_value()) throw Refusal(Status::conflict, "web.no_exercise");
    const sessions::GeneralaExercise& exercise = *pupil.exercise;
    const auto choice = choice_in(call.fields);
    if (!choice) {
        pupil.practice->skip(exercise);
        pupil.was_solved = false;
    } else if (const auto wrong = as_illegal([&] { return pupil.practice->answer(exercise, *choice); })) {
        pupil.objection = views::wrong_answer(*wrong, views::Telling::spelled);
    } else {
        pupil.was_solved = true;
    }
    return judgement_on(exercise, call, pupil);
}

}  // namespace

Routes generala_practice_routes() {
    return {{"generala/exercise", pupils_route(show_decision)}, {"generala/answer", pupils_route(answer_decision)}};
}

}  // namespace sobremesa::service
