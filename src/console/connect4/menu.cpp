// The options and the words of the Conecta 4 menu.
#include "console/connect4/menu.hpp"

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "console/connect4/drawing.hpp"
#include "console/connect4/game.hpp"
#include "console/connect4/history.hpp"
#include "console/connect4/practice.hpp"
#include "console/connect4/review.hpp"
#include "console/lobby.hpp"
#include "console/names.hpp"
#include "storage/names.hpp"
#include "views/connect4/phrases.hpp"

namespace sobremesa::console {
namespace {

/// The menu's options, in the brief's order.
enum class MenuOption { quit, show_size, change_size, statistics, replay, top_ten, play };

/// Says where the files are, and asks until the answer can be a nick.
storage::Nick ask_nick(Dialog& dialog) {
    dialog.name_data_dir();
    const KnownNames known(dialog);
    known.offer();
    while (true) {
        try {
            const storage::Nick typed = storage::Nick::typed(dialog.ask_text({"connect4.prompt_nick"}));
            const std::string now = storage::Names::of(dialog.dir()).current(typed.text());
            if (fold_case(now) != typed.key()) dialog.notify({"names.renamed", {{"from", typed.text()}, {"to", now}}});
            return storage::Nick::typed(known.settle(typed.text()));
        } catch (const Failure& refusal) {
            dialog.report(refusal);
        }
    }
}

}  // namespace

GameKind connect4_kind() {
    return {[](Dialog& dialog) {
        const auto play = [&dialog] {
            Connect4Menu(dialog, {}).run();
            throw Quit();  // The brief's option 0 ends the program.
        };
        return Offer{{{{"lobby.connect4"}, play}}};
    }};
}

Connect4Menu::Connect4Menu(Dialog& dialog, Connect4Flags flags)
    : dialog_(dialog), flags_(flags), player_(dialog.dir(), ask_nick(dialog)) {
    player_.log_in();
}

void Connect4Menu::run() {
    const auto save_all = [&] {
        for (sessions::Connect4Session& session : unsaved_) dialog_.insist_on_saving(session);
    };
    try {
        take_orders();
    } catch (const Quit&) {
        save_all();
        throw;
    }
    save_all();
}

void Connect4Menu::take_orders() {
    dialog_.dir().attempt([&] { flags_.resume ? resume(std::nullopt) : announce_unfinished(); });
    for (bool show_menu = true;;) {
        if (show_menu) {
            save_unsaved();
            print_line();
            dialog_.say({"connect4.words"}, Style::faint);
            dialog_.say({"connect4.menu"});
        }
        const Command command = dialog_.ask({"connect4.prompt_option"});
        save_unsaved();
        if (parse_natural(command.text) == static_cast<int>(MenuOption::quit)) return;
        try {
            show_menu = obey(command);
            if (!show_menu) dialog_.say({"connect4.bad_option"});
        } catch (const Failure& failure) {
            dialog_.report(failure);
            show_menu = true;
        }
    }
}

bool Connect4Menu::obey(const Command& command) {
    const auto number = parse_natural(command.text);
    if (!number) return obey_word(command);
    switch (static_cast<MenuOption>(*number)) {
        case MenuOption::show_size:
            show_configuration();
            return true;
        case MenuOption::change_size:
            change_configuration();
            return true;
        case MenuOption::statistics:
            print_statistics(dialog_, player_);
            return true;
        case MenuOption::replay:
            replay(std::nullopt);
            return true;
        case MenuOption::top_ten:
            print_ranking(dialog_, storage::top_ten(sessions::refresh_ranking(dialog_.dir())));
            return true;
        case MenuOption::play:
            play_new_game(level(), false);
            return true;
        default:
            return false;
    }
}

bool Connect4Menu::obey_word(const Command& command) {
    const Word word = command.word;
    if (word == Word::help) dialog_.say({"connect4.menu_help"});
    if (word == Word::resume) resume(command.game_number());
    if (word == Word::level) change_level(command);
    if (word == Word::tutor) toggle_tutor();
    if (word == Word::two_people) play_new_game(storage::person, false);
    if (word == Word::go_second) play_new_game(level(), true);
    if (word == Word::history) print_connect4_history(dialog_, player_, command.game_number());
    if (word == Word::replay) replay(command.game_number());
    if (word == Word::review) review(command.game_number());
    if (word == Word::practice || word == Word::puzzles || word == Word::course)
        practise_connect4(dialog_, player_, command);
    if (word == Word::export_moves) export_moves(command.game_number());
    if (word == Word::erase) erase(command.game_number());
    if (word == Word::play_on) play_on(command);
    return is_for_connect4_menu(word) || word == Word::help || word == Word::tutor || word == Word::menu;
}

void Connect4Menu::show_configuration() const {
    dialog_.say({"size.current", {{"size", views::size_phrase(player_.board_size())}}});
}

void Connect4Menu::change_configuration() {
    const auto ask_side = [&](const char* prompt) {
        const int side = dialog_.ask_number({prompt}, {"size.bad_number"});
        if (side < 1 || side > connect4::max_side) throw Failure("size.out_of_range", {});
        return side;
    };
    const int rows = ask_side("size.prompt_rows");
    const int columns = ask_side("size.prompt_columns");
    player_.set_board_size({columns, rows});
    show_configuration();
}

void Connect4Menu::replay(std::optional<int> id) { replay_connect4(dialog_, player_.game_or_last(id)); }

void Connect4Menu::play_new_game(int level, bool rival_begins) {
    play(player_.new_game({level, rival_begins, dialog_.next_seed()}));
}

void Connect4Menu::play(sessions::Connect4Session session) {
    if (has_dismissed_tutor_) session.turn_tutor_off();
    Connect4Game(dialog_, unsaved_.emplace_back(std::move(session))).run(flags_.tutor);
}

void Connect4Menu::save_unsaved() {
    for (sessions::Connect4Session& session : unsaved_) session.save_again();
    std::erase_if(unsaved_, [](const sessions::Connect4Session& session) { return !session.is_unsaved(); });
}

void Connect4Menu::announce_unfinished() const {
    const std::vector<sessions::Connect4Entry> games = player_.unfinished();
    if (games.empty()) return;
    dialog_.notify(
        {"game.unfinished",
         {{"count", std::ssize(games)}, {"id", games.front().id}, {"started", games.front().record.started}}});
}

void Connect4Menu::resume(std::optional<int> id) {
    if (!id) {
        const std::vector<sessions::Connect4Entry> games = player_.unfinished();
        if (games.empty()) throw Failure("game.nothing_to_resume", {});
        id = games.front().id;
    }
    sessions::Connect4Session session = player_.open(*id);
    if (session.is_over()) throw Failure("game.already_over", {{"id", *id}});
    dialog_.dir().require_writable();
    play(std::move(session));
}

void Connect4Menu::change_level(const Command& command) {
    if (command.arguments.empty()) dialog_.say({"level.current", {{"level", level()}}});
    const int chosen = command.arguments.empty() ? dialog_.ask_number({"level.prompt"}, {"level.invalid"})
                                                 : command.number(0).value_or(0);
    if (!storage::is_level(chosen)) throw Failure("level.invalid", {});
    flags_.level = player_.set_level(chosen) ? std::nullopt : std::optional(chosen);
    dialog_.say({chosen < storage::lowest_ranked_level ? "level.set_practice" : "level.set", {{"level", chosen}}});
}

void Connect4Menu::toggle_tutor() {
    flags_.tutor = !flags_.tutor;
    has_dismissed_tutor_ = !flags_.tutor;
    dialog_.say({flags_.tutor ? "tutor.on" : "tutor.off"});
}

void Connect4Menu::review(std::optional<int> id) {
    if (id && !game_to_study(*id)) return;
    show_review(dialog_, game_to_review(player_, id));
}

void Connect4Menu::export_moves(std::optional<int> id) const {
    const storage::Replay game = player_.game_or_last(id);
    dialog_.say({"history.exported", {{"size", to_string(game.size)}}});
    print_line(connect4::to_string(game.moves));
}

void Connect4Menu::erase(std::optional<int> id) {
    if (!id) throw Failure("history.bad_number", {});
    const sessions::Connect4Session session = player_.open(*id);
    session.require_erasable();
    dialog_.erase_if_confirmed({"delete.prompt", {{"id", *id}, {"started", session.record().started}}},
                               [&] { session.erase(); });
}

void Connect4Menu::play_on(const Command& command) {
    if (!command.number(0) || !command.number(1)) throw Failure("history.play_on_usage", {});
    if (const auto source = game_to_study(*command.number(0))) {
        play(player_.play_on(*source, *command.number(1), dialog_.next_seed()));
    }
}

std::optional<storage::Connect4Record> Connect4Menu::game_to_study(int id) {
    sessions::Connect4Session session = player_.open(id);
    if (!session.is_over() && session.record().is_ranked() && !agree_to_help(dialog_, session)) return std::nullopt;
    return session.record();
}

}  // namespace sobremesa::console
