// The loop of a game of Conecta 4: show the board, ask for a column, let the computer answer.
#include "console/connect4/game.hpp"

#include <algorithm>
#include <array>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "console/connect4/drawing.hpp"
#include "sessions/connect4/coach.hpp"
#include "views/connect4/phrases.hpp"

namespace sobremesa::console {

using sessions::Step;

bool is_for_connect4_menu(Word word) {
    using enum Word;
    constexpr std::array words{level, two_people, go_second, export_moves, play_on, puzzles, course};
    return is_about_saved_games(word) || std::ranges::count(words, word) > 0;
}

int typed_column(const Command& command, const connect4::Position& position) {
    const auto column = parse_natural(command.text);
    if (!column || *column >= position.size().columns) {
        throw Failure("connect4.bad_column", {{"last", position.size().columns - 1}});
    }
    if (const auto reason = views::column_refusal(position, *column)) throw Failure(*reason);
    return *column;
}

bool agree_to_help(Dialog& dialog, sessions::Connect4Session& session, bool with_tutor) {
    if (session.record().is_ranked() && !dialog.confirm({"connect4.prompt_practice"})) return false;
    if (session.accept_help(with_tutor) != Step::overtaken) return true;
    dialog.say({"game.overtaken"}, Style::bad);
    return false;
}

Connect4Game::Connect4Game(Dialog& dialog, sessions::Connect4Session& session)
    : dialog_(dialog), session_(session), engine_({.threads = core_count()}) {}

void Connect4Game::run(bool tutor) {
    if (tutor && !record().tutor) std::ignore = agree_to_help(dialog_, session_, true);
    introduce();
    while (!session_.is_over()) {
        if (session_.waits_for_computer()) {
            play_computer();
        } else if (!play_person()) {
            if (session_.id() != 0) dialog_.say({"game.left"});
            return;
        }
    }
    print_board(record().game);
    dialog_.say(views::result_sentence(record()), Style::strong);
    dialog_.say({"connect4.after_game"}, Style::faint);
}

void Connect4Game::introduce() const {
    if (record().rating) {
        dialog_.say({"rating.intro", {{"name", views::short_rival_phrase(record())}}});
    } else {
        dialog_.say({record().level == storage::person ? "connect4.intro_pair" : "connect4.intro",
                     {{"level", record().level}}});
    }
    if (!record().is_ranked()) dialog_.say({"connect4.is_practice"});
}

void Connect4Game::play_computer() {
    if (is_terminal(Stream::out) && !record().game.moves.empty()) print_board(record().game);
    const int column = session_.computer_choice(engine_);
    if (!check(session_.play(column))) return;
    dialog_.say({"connect4.computer_played", {{"column", column}}});
    if (const auto comment = sessions::comment_on_computer(record())) {
        print_paragraph(dialog_.text(views::comment_remark(*comment).text));
    }
}

bool Connect4Game::play_person() {
    const storage::Replay shown = record().game;
    if (record().level == storage::person) {
        dialog_.say({"connect4.turn", {{"disc", views::disc_letter(shown, record().position().discs())}}});
    }
    print_board(shown);
    while (record().game == shown && !session_.is_over()) {
        const Command command = dialog_.ask({"connect4.prompt_column"});
        if (command.word == Word::menu) return false;
        dialog_.attempt([&] { obey(command); });
    }
    return true;
}

void Connect4Game::obey(const Command& command) {
    switch (command.word) {
        case Word::help:
            dialog_.say({"connect4.game_help"});
            break;
        case Word::hint:
            give_hint(!command.arguments.empty());
            break;
        case Word::undo:
            undo();
            break;
        case Word::resign:
            resign();
            break;
        case Word::tutor:
            toggle_tutor();
            break;
        default:
            if (is_for_connect4_menu(command.word)) throw Failure("connect4.menu_word", {});
            play_typed(command);
    }
}

void Connect4Game::play_typed(const Command& command) {
    const int column = typed_column(command, record().position());
    if (tutor_allows(column)) check(session_.play(column));
}

bool Connect4Game::tutor_allows(int column) const {
    if (!record().tutor) return true;
    const std::optional<sessions::Connect4Advice> warning = sessions::warning_for(record().game, column);
    if (!warning) return true;
    print_remark(dialog_, views::warning_remark(*warning));
    return !dialog_.confirm({"tutor.take_back"});
}

void Connect4Game::give_hint(bool every_column) {
    if (!agree_to_help(dialog_, session_)) return;
    const sessions::Connect4Advice advice = sessions::hint_for(record().game);
    print_remark(dialog_, views::hint_remark(advice));
    if (every_column) print_columns(dialog_, record().position(), advice.analysis);
}

void Connect4Game::toggle_tutor() {
    const bool has_changed = record().tutor ? check(session_.turn_tutor_off()) : agree_to_help(dialog_, session_, true);
    if (has_changed) dialog_.say({record().tutor ? "tutor.on" : "tutor.off"});
}

void Connect4Game::resign() {
    const Message question{"connect4.prompt_resign",
                           {{"disc", views::disc_letter(record().game, record().position().discs())}}};
    if (record().level != storage::person || !input_is_terminal() || dialog_.confirm(question))
        check(session_.resign());
}

void Connect4Game::undo() {
    if (!session_.can_undo()) throw Failure("game.nothing_to_undo", {});
    if (agree_to_help(dialog_, session_) && check(session_.undo())) dialog_.say({"game.undone"});
}

bool Connect4Game::check(Step step) const {
    if (step == Step::overtaken) dialog_.say({"game.overtaken"}, Style::bad);
    return step == Step::done;
}

}  // namespace sobremesa::console
