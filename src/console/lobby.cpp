// Choosing a game.
#include "console/lobby.hpp"

#include "base/text.hpp"
#include "console/connect4/menu.hpp"
#include "console/generala/room.hpp"

namespace sobremesa::console {
namespace {

/// The menu's options, in its order.
enum class LobbyOption { quit, connect4, generala, generala_with_computer, generala_table };

/// Asks until the answer is one of the computer's levels.
int ask_level(Dialog& dialog) {
    while (true) {
        const int level = dialog.ask_number({"level.prompt"}, {"level.invalid"});
        if (storage::is_level(level)) return level;
        dialog.say({"level.invalid"});
    }
}

/// Carries out a word, which here is about Generala. Returns false if it is none of those.
bool serve_word(const Dialog& dialog, GeneralaRoom& generala, const Command& command) {
    try {
        return generala.visit(command);
    } catch (const Failure& failure) {
        dialog.report(failure);
        if (is_for_connect4_menu(command.word)) dialog.say({"lobby.only_generala"});
        return true;
    }
}

/// Carries out an option or a word. Returns false if the line is neither.
bool serve(Dialog& dialog, GeneralaRoom& generala, const Command& command) {
    switch (static_cast<LobbyOption>(parse_natural(command.text).value_or(-1))) {
        case LobbyOption::quit:
            throw Quit();
        case LobbyOption::connect4:
            Connect4Menu(dialog, {}).run();
            throw Quit();  // The brief's option 0 ends the program.
        case LobbyOption::generala:
            generala.start({});
            return true;
        case LobbyOption::generala_with_computer:
            generala.start({.seats = {{}, {"", ask_level(dialog)}}});
            return true;
        case LobbyOption::generala_table:
            return generala.visit(Command("mesa"));
        default:
            if (command.word == Word::help) dialog.say({"lobby.help"});
            return command.word == Word::help || serve_word(dialog, generala, command);
    }
}

}  // namespace

void run_lobby(Dialog& dialog) {
    GeneralaRoom generala(dialog);
    generala.announce_unfinished();
    while (true) {
        dialog.say({"lobby.title"}, Style::strong);
        dialog.say({"lobby.menu"});
        try {
            while (!serve(dialog, generala, dialog.ask({"lobby.prompt"}))) dialog.say({"lobby.bad_option"});
        } catch (const Failure& failure) {
            dialog.report(failure);
        }
        print_line();
    }
}

}  // namespace sobremesa::console
