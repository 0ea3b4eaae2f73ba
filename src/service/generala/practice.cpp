// Practice in Generala. The service remembers each device's exercise, so the page never holds the solution.
#include "service/generala/fields.hpp"
#include "service/hall.hpp"
#include "service/per_device.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::service {
namespace {

/// Where one device stands in its practice.
struct GeneralaPupil {
    std::stop_source walked_out;  ///< Stops `generala` for good, once a client leaves while it is working.
    std::optional<sessions::GeneralaPractice> generala;
    std::optional<sessions::GeneralaExercise> generala_exercise;
};

/// The next exercise of Generala. With `restart`, the games are searched for mistakes afresh.
Json next_decision(const Call& call, GeneralaPupil& pupil) {
    if (!call.hall.adviser().is_ready_for(generala::Sheet({}, 2))) call.move_to_solver();
    pupil.generala_exercise.reset();
    if (!pupil.generala || pupil.walked_out.stop_requested() || call.fields.flag("restart")) {
        pupil.walked_out = {};
        pupil.generala.emplace(call.hall.dir(), call.hall.adviser(), call.hall.next_seed(),
                               pupil.walked_out.get_token());
    }
    const std::stop_callback on_leaving(call.visitor.gone, [&] { pupil.walked_out.request_stop(); });
    const auto& [seats, sheet, thrown, ranked, lesson] = pupil.generala_exercise.emplace(pupil.generala->next());
    const Argument name{"name", views::player_name(seats, sheet.player_to_move())};
    const Message task = lesson ? Message{"practice.generala_lesson", {name, {"id", lesson->game}}}
                                : Message{"practice.generala_puzzle", {name}};
    return {{"text", call.text(task)},
            {"sheet", views::sheet_page(seats, sheet, thrown, call.catalogue())},
            {"player", sheet.player_to_move()},
            {"dice", thrown.dice.faces()},
            {"roll", thrown.roll},
            {"phase", thrown.roll < generala::rolls_per_turn ? "keep" : "row"}};
}

/// Judges the `keep` or the `row`. If it is right, or if there is neither, the best options are shown.
Json answer_decision(const Call& call, GeneralaPupil& pupil) {
    if (!pupil.generala_exercise) throw Refusal(Status::conflict, "web.no_exercise");
    const sessions::GeneralaExercise& exercise = *pupil.generala_exercise;
    const bool tried = call.fields.has("keep") || call.fields.has("row");
    if (!tried) {
        pupil.generala->skip(exercise);
    } else if (const auto& chosen = option_in(call.fields, exercise.ranked);
               !pupil.generala->answer(exercise, chosen.choice)) {
        const Message text =
            views::comparison("practice.generala_wrong", chosen, exercise.ranked.options.front(), exercise.thrown.dice);
        return {{"done", false}, {"right", false}, {"text", call.text(views::spelled_out(text))}};
    }
    Json answer = views::options_page(exercise.ranked, exercise.thrown.dice, call.catalogue());
    answer.update(Json{{"done", true}, {"right", tried}});
    pupil.generala_exercise.reset();
    return answer;
}

}  // namespace

Routes generala_practice_routes() {
    const PerDevice<GeneralaPupil> pupils;
    return {{"generala/exercise", pupils.route(next_decision)}, {"generala/answer", pupils.route(answer_decision)}};
}

}  // namespace sobremesa::service
