// Practice in Conecta 4. The service remembers each device's exercise, so the page never holds the solution.
#include "service/connect4/fields.hpp"
#include "service/hall.hpp"
#include "service/per_device.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/phrases.hpp"
#include "views/connect4/reasons.hpp"

namespace sobremesa::service {
namespace {

/// Where one device stands in its practice.
struct Connect4Pupil {
    const Call* call = nullptr;  ///< The one that is being answered.
    std::string nick;            ///< Whose mistakes `connect4` serves.
    std::optional<sessions::Connect4Practice> connect4;
    std::optional<sessions::Connect4Exercise> connect4_exercise;
};

/// The next exercise of Conecta 4. With `restart`, the player's games are searched for mistakes afresh.
Json next_position(const Call& call, Connect4Pupil& pupil) {
    pupil.call = &call;
    pupil.connect4_exercise.reset();
    const std::string nick = call.fields.text("nick");
    if (!pupil.connect4 || nick != pupil.nick || call.fields.flag("restart")) {
        const Progress progress = [&pupil](double done) { pupil.call->report(done); };
        pupil.connect4.emplace(player_in(call), progress, call.hall.next_seed());
        pupil.nick = nick;
    }
    const auto& [game, lesson, mistake, puzzle] = pupil.connect4_exercise.emplace(pupil.connect4->next());
    const Message task = puzzle ? Message{"practice.connect4_puzzle", {{"moves", puzzle->moves_to_win}}}
                                : Message{"practice.connect4_lesson", {{"id", lesson->game}, {"column", mistake}}};
    return {{"text", call.text(task)}, {"board", views::board_page(game, call.catalogue())}};
}

/// Judges the `column`. If it is right, or if there is none, the solution is shown.
Json answer_position(const Call& call, Connect4Pupil& pupil) {
    if (!pupil.connect4_exercise) throw Refusal(Status::conflict, "web.no_exercise");
    const sessions::Connect4Exercise& exercise = *pupil.connect4_exercise;
    const connect4::Position position = exercise.game.position();
    const bool tried = call.fields.has("column");
    const int column = tried ? column_in(call.fields, position) : 0;
    if (tried && !pupil.connect4->answer(exercise, column)) {
        return {{"done", false},
                {"right", false},
                {"text", call.text(views::refutation(judge(position, column, call.visitor.gone)))}};
    }
    if (!tried) pupil.connect4->skip(exercise);
    storage::Replay solved = exercise.solved();
    Message text;
    if (exercise.puzzle) {
        text = {"practice.solution", {{"line", views::spaced(exercise.puzzle->solution)}}};
    } else {
        const connect4::Verdict verdict =
            tried ? judge(position, column, call.visitor.gone) : hint(position, call.visitor.gone);
        solved.moves.push_back(verdict.column);
        text = views::column_sentence("practice.column", verdict);
    }
    pupil.connect4_exercise.reset();
    return {{"done", true},
            {"right", tried},
            {"text", call.text(text)},
            {"board", views::board_page(solved, call.catalogue())}};
}

}  // namespace

Routes connect4_practice_routes() {
    const PerDevice<Connect4Pupil> pupils;
    return {{"conecta4/exercise", pupils.route(next_position)}, {"conecta4/answer", pupils.route(answer_position)}};
}

}  // namespace sobremesa::service
