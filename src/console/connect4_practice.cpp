// Setting a position, and judging the answers to it.
#include "console/connect4_practice.hpp"

#include "console/connect4_drawing.hpp"
#include "console/connect4_game.hpp"
#include "sessions/connect4_coach.hpp"
#include "views/connect4_phrases.hpp"

namespace sobremesa::console {
namespace {

using sessions::Connect4Exercise;

/// Says what the exercise asks, and shows its board.
void show_exercise(const Screen& screen, const Connect4Exercise& exercise) {
    print_line();
    if (exercise.puzzle) {
        screen.say({"practice.connect4_puzzle", {{"moves", exercise.puzzle->moves_to_win}}}, Style::strong);
    } else {
        screen.say({"practice.connect4_lesson", {{"id", exercise.lesson->game}, {"column", exercise.mistake}}},
                   Style::strong);
    }
    print_board(exercise.game);
}

/// Shows a puzzle's winning line, or why `column`, or else the best one, is right in a lesson.
void show_solution(const Screen& screen, const Connect4Exercise& exercise, std::optional<int> column) {
    if (exercise.puzzle) {
        const connect4::Moves& solution = exercise.puzzle->solution;
        players::Replay won = exercise.game;
        won.moves.insert(won.moves.end(), solution.begin(), solution.end());
        screen.say({"practice.solution", {{"line", views::spaced(solution)}}});
        print_board(won);
        return;
    }
    const connect4::Position position = exercise.game.position();
    print_verdict(screen, "practice.column", column ? judge(position, *column) : hint(position));
}

/// Says why a column does not solve the exercise.
void show_refutation(const Screen& screen, const Connect4Exercise& exercise, int column) {
    const connect4::Verdict verdict = judge(exercise.game.position(), column);
    // The other reasons name the right column, and would give the solution away.
    using enum connect4::Reason::Kind;
    const auto kind = verdict.reason.kind;
    if (kind == allows_win || kind == allows_two_threats || kind == loses_by_force) {
        print_verdict(screen, "practice.refuted", verdict);
    } else {
        screen.say({"practice.wrong"}, Style::bad);
    }
}

/// Takes answers until one is right or the player asks for the solution. Returns false if the player leaves.
bool work_on(Dialog& dialog, sessions::Connect4Practice& practice, const Connect4Exercise& exercise) {
    while (true) {
        const Command command = dialog.ask({"connect4.prompt_column"});
        if (command.word == Word::menu) return false;
        if (command.word == Word::hint) break;
        try {
            if (command.word == Word::help) throw Failure("practice.help", {});
            const int column = typed_column(command, exercise.game.position());
            if (practice.answer(exercise, column)) {
                dialog.say({"practice.right"}, Style::good);
                show_solution(dialog, exercise, column);
                return true;
            }
            show_refutation(dialog, exercise, column);
        } catch (const Failure& refusal) {
            dialog.report(refusal);
        }
    }
    show_solution(dialog, exercise, std::nullopt);
    practice.skip(exercise);
    return true;
}

}  // namespace

void practise_connect4(Dialog& dialog, const sessions::Connect4Player& player) {
    dialog.say({"practice.help"});
    sessions::Connect4Practice practice(player, dialog.progress_bar({"progress.review"}), dialog.next_seed());
    for (bool goes_on = true; goes_on;) {
        const Connect4Exercise exercise = practice.next();
        show_exercise(dialog, exercise);
        goes_on = work_on(dialog, practice, exercise);
    }
}

}  // namespace sobremesa::console
