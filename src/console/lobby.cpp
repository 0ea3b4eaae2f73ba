// Choosing a game.
#include "console/lobby.hpp"

#include "base/text.hpp"
#include "console/connect4/menu.hpp"
#include "console/generala/room.hpp"

namespace sobremesa::console {
namespace {

/// The menu's options, in its order.
enum class LobbyOption { quit, connect4, generala, generala_with_computer, generala_table, page, phones };

/// Lists the options. The page's go before the last line, which is the way out.
void show_options(const Dialog& dialog) {
    std::string options = dialog.text({"lobby.menu"});
    if (input_is_terminal()) options.insert(options.rfind('\n') + 1, dialog.text({"lobby.page_menu"}) + '\n');
    print_line(options);
}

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
    switch (const auto option = static_cast<LobbyOption>(parse_natural(command.text).value_or(-1))) {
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
        case LobbyOption::page:
        case LobbyOption::phones:
            if (input_is_terminal()) throw PageWanted(option == LobbyOption::phones);
            return false;
        default:
            if (command.word == Word::help) dialog.say({"lobby.help"});
            return command.word == Word::help || serve_word(dialog, generala, command);
    }
}

}  // namespace

void run_lobby(Dialog& dialog) {
    GeneralaRoom generala(dialog);
    generala.announce_unfinished();
    const Message bad_option{input_is_terminal() ? "lobby.bad_option_or_page" : "lobby.bad_option"};
    while (true) {
        dialog.say({"lobby.title"}, Style::strong);
        show_options(dialog);
        try {
            while (!serve(dialog, generala, dialog.ask({"lobby.prompt"}))) dialog.say(bad_option);
        } catch (const Failure& failure) {
            dialog.report(failure);
        }
        print_line();
    }
}

}  // namespace sobremesa::console
