// Setting a position, and judging the answers to it.
#include "console/connect4/practice.hpp"

#include "console/connect4/drawing.hpp"
#include "console/connect4/game.hpp"
#include "sessions/connect4/coach.hpp"
#include "views/connect4/phrases.hpp"
#include "views/connect4/reasons.hpp"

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
        screen.say({"practice.solution", {{"line", views::spaced(exercise.puzzle->solution)}}});
        print_board(exercise.solved());
        return;
    }
    const connect4::Position position = exercise.game.position();
    print_verdict(screen, "practice.column", column ? judge(position, *column) : hint(position));
}

/// Takes answers until one is right or the player asks for the solution. Returns false if the player leaves.
bool work_on(Dialog& dialog, sessions::Connect4Practice& practice, const Connect4Exercise& exercise) {
    while (true) {
        const Command command = dialog.ask({"connect4.prompt_column"});
        if (command.word == Word::menu) return false;
        if (command.word == Word::hint) break;
        if (command.word == Word::help) {
            dialog.say({"practice.help"});
            continue;
        }
        try {
            const int column = typed_column(command, exercise.game.position());
            if (practice.answer(exercise, column)) {
                dialog.say({"practice.right"}, Style::good);
                show_solution(dialog, exercise, column);
                return true;
            }
            print_paragraph(dialog.text(views::refutation(judge(exercise.game.position(), column))));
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
