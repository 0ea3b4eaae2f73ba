// Practice in both games. The server remembers each device's exercise, so the page never holds the solution.
#include <mutex>

#include "server/limits.hpp"
#include "server/routes.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/phrases.hpp"
#include "views/connect4/reasons.hpp"
#include "views/generala/page.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::server {
namespace {

/// Where one device stands in its practice.
struct Pupil {
    std::mutex mutex;
    const Call* call = nullptr;  ///< The one that is being answered.
    std::string nick;            ///< Whose mistakes `connect4` serves.
    std::optional<sessions::Connect4Practice> connect4;
    std::optional<sessions::Connect4Exercise> connect4_exercise;
    std::stop_source walked_out;  ///< Stops `generala` for good, once a client leaves while it is working.
    std::optional<sessions::GeneralaPractice> generala;
    std::optional<sessions::GeneralaExercise> generala_exercise;
};

/// The pupils, by device. When there are too many, one of them has to start again.
class Pupils {
public:
    /// The device's pupil.
    std::shared_ptr<Pupil> of(const std::string& device) {
        const std::scoped_lock lock(mutex_);
        if (!by_device_.contains(device)) {
            if (by_device_.size() >= limits::practising_devices) by_device_.erase(by_device_.begin());
            by_device_[device] = std::make_shared<Pupil>();
        }
        return by_device_.at(device);
    }

private:
    std::mutex mutex_;
    std::map<std::string, std::shared_ptr<Pupil>> by_device_;
};

/// The next exercise of Conecta 4. With `restart`, the player's games are searched for mistakes afresh.
Json next_position(const Call& call, Pupil& pupil) {
    pupil.connect4_exercise.reset();
    const std::string nick = call.fields.text("nick");
    if (!pupil.connect4 || nick != pupil.nick || call.fields.flag("restart")) {
        const Progress progress = [&pupil](double done) { pupil.call->report(done); };
        pupil.connect4.emplace(call.player(), progress, call.hall.next_seed());
        pupil.nick = nick;
    }
    const auto& [game, lesson, mistake, puzzle] = pupil.connect4_exercise.emplace(pupil.connect4->next());
    const Message task = puzzle ? Message{"practice.connect4_puzzle", {{"moves", puzzle->moves_to_win}}}
                                : Message{"practice.connect4_lesson", {{"id", lesson->game}, {"column", mistake}}};
    return {{"text", call.text(task)}, {"board", views::board_page(game, call.catalogue())}};
}

/// Judges the `column`. If it is right, or if there is none, the solution is shown.
Json answer_position(const Call& call, Pupil& pupil) {
    if (!pupil.connect4_exercise) throw Refusal(Status::conflict, "web.no_exercise");
    const sessions::Connect4Exercise& exercise = *pupil.connect4_exercise;
    const connect4::Position position = exercise.game.position();
    const bool tried = call.fields.has("column");
    const int column = tried ? call.fields.column(position) : 0;
    if (tried && !pupil.connect4->answer(exercise, column)) {
        return {{"done", false},
                {"right", false},
                {"text", call.text(views::refutation(judge(position, column, call.gone)))}};
    }
    if (!tried) pupil.connect4->skip(exercise);
    storage::Replay solved = exercise.solved();
    Message text;
    if (exercise.puzzle) {
        text = {"practice.solution", {{"line", views::spaced(exercise.puzzle->solution)}}};
    } else {
        const connect4::Verdict verdict = tried ? judge(position, column, call.gone) : hint(position, call.gone);
        solved.moves.push_back(verdict.column);
        text = views::column_sentence("practice.column", verdict);
    }
    pupil.connect4_exercise.reset();
    return {{"done", true},
            {"right", tried},
            {"text", call.text(text)},
            {"board", views::board_page(solved, call.catalogue())}};
}

/// The next exercise of Generala. With `restart`, the games are searched for mistakes afresh.
Json next_decision(const Call& call, Pupil& pupil) {
    pupil.generala_exercise.reset();
    if (!pupil.generala || pupil.walked_out.stop_requested() || call.fields.flag("restart")) {
        pupil.walked_out = {};
        pupil.generala.emplace(call.hall.dir(), call.hall.adviser(), call.hall.next_seed(),
                               pupil.walked_out.get_token());
    }
    const std::stop_callback on_leaving(call.gone, [&] { pupil.walked_out.request_stop(); });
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
Json answer_decision(const Call& call, Pupil& pupil) {
    if (!pupil.generala_exercise) throw Refusal(Status::conflict, "web.no_exercise");
    const sessions::GeneralaExercise& exercise = *pupil.generala_exercise;
    const bool tried = call.fields.has("keep") || call.fields.has("row");
    if (!tried) {
        pupil.generala->skip(exercise);
    } else if (const auto& chosen = call.fields.option(exercise.ranked);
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

Routes practice_routes() {
    const auto route = [pupils = std::make_shared<Pupils>()](Json (*answer)(const Call&, Pupil&)) {
        const auto for_pupil = [pupils, answer](const Call& call) {
            const std::shared_ptr<Pupil> pupil = pupils->of(call.visitor.device);
            const std::scoped_lock lock(pupil->mutex);
            pupil->call = &call;
            return answer(call, *pupil);
        };
        return Route{for_pupil, true};
    };
    return {
        {"conecta4/exercise", route(next_position)},
        {"conecta4/answer", route(answer_position)},
        {"generala/exercise", route(next_decision)},
        {"generala/answer", route(answer_decision)},
    };
}

}  // namespace sobremesa::server
