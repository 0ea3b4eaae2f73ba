// The loop of a game of Generala: roll, show, ask, score.
#include "console/generala/game.hpp"

#include "console/generala/drawing.hpp"
#include "console/generala/input.hpp"
#include "console/generala/pad.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::console {

using generala::Choice;
using generala::Phase;
using sessions::Step;

std::optional<Command> GeneralaGame::run() {
    show_position();
    while (!record().is_over() || (record().table.real_dice && !sheet_accepted_)) {
        if (!record().is_over() && !session_.waits_for_person()) {
            play_automatic_step();
            continue;
        }
        Command command = ask_person();
        try {
            if (!obey(command)) return command;
        } catch (const Failure& refusal) {
            dialog_.report(refusal);
        }
    }
    return std::nullopt;
}

void GeneralaGame::announce_turn() const {
    const generala::Sheet& sheet = game().sheet();
    print_line();
    dialog_.say({"generala.turn",
                 {{"name", views::player_name(seats(), game().player())},
                  {"round", game().round()},
                  {"rounds", std::ssize(rows_of(sheet.rules()))}}},
                Style::strong);
}

void GeneralaGame::show_position() const {
    if (!game().turns().empty()) print_sheet(dialog_, seats(), game().sheet(), &game().turns().back());
    if (record().is_over()) {
        show_end();
        return;
    }
    announce_turn();
    if (!game().current().rolls.empty()) print_throw(dialog_, game().thrown());
}

void GeneralaGame::show_overtaken() const {
    dialog_.say({"game.overtaken"}, Style::bad);
    show_position();
}

void GeneralaGame::show_step(Step step, std::size_t turns_before) const {
    if (step == Step::overtaken) {
        show_overtaken();
    } else if (game().turns().size() > turns_before) {
        const generala::Turn& turn = game().turns().back();
        const bool is_real = is_generala_real(turn.row, turn.points, game().sheet().rules());
        if (is_real && !turn.rolls.empty()) print_throw(dialog_, {turn.rolls.front(), 1});
        dialog_.say(views::turn_sentence(seats(), turn, game().sheet().rules()));
        print_line();
        show_position();
    } else if (record().is_over()) {
        show_end();
    }
}

void GeneralaGame::show_roll(Step step, std::size_t turns_before) const {
    if (step == Step::done && game().turns().size() == turns_before) print_throw(dialog_, game().thrown());
    show_step(step, turns_before);
}

void GeneralaGame::show_end() const {
    print_line();
    dialog_.say(views::ending_sentence(record()), Style::strong);
}

void GeneralaGame::play_automatic_step() {
    const std::size_t turns_before = game().turns().size();
    if (game().phase() == Phase::roll) {
        if (session_.seat().level != storage::person) pause_for_reading();
        show_roll(session_.roll(), turns_before);
        return;
    }
    const Choice choice = session_.computer_choice(adviser_);
    pause_for_reading();
    explain_computer(choice);
    show_step(session_.choose(choice), turns_before);
}

void GeneralaGame::explain_computer(const Choice& choice) const {
    const generala::Dice dice = game().thrown().dice;
    if (const auto* kept = std::get_if<generala::Dice>(&choice)) {
        dialog_.say({kept->size() == 0 ? "generala.computer_rolls_all" : "generala.computer_keeps",
                     {{"name", views::player_name(seats(), game().player())},
                      {"kept", views::spaced(*kept)},
                      {"dice", views::spaced(dice.without(*kept))}}});
    }
    if (!record().table.tutor) return;
    const sessions::RankedOptions ranked = adviser_.rank(game());
    const generala::Option& chosen = ranked.option_for(choice);
    const generala::Option& best = ranked.options.front();
    const char* const key = chosen.value < best.value ? "tutor.computer_worse" : "tutor.computer_best";
    dialog_.say(views::comparison(key, chosen, best, dice, ranked.for_points), Style::faint);
}

Command GeneralaGame::ask_person() const {
    if (record().is_over()) return dialog_.ask({"pad.prompt_end"});
    if (game().phase() == Phase::roll) return dialog_.ask(pad_prompt(session_));
    if (game().phase() == Phase::keep) return dialog_.ask({"generala.prompt_dice"});
    const generala::Sheet& sheet = game().sheet();
    const int player = game().player();
    print_points(dialog_, game().thrown(), sheet.open_rows(player), sheet.rules(), sheet.has_generala(player));
    return dialog_.ask({"generala.prompt_row"});
}

bool GeneralaGame::obey(const Command& command) {
    if (command.word == Word::menu || is_for_generala_room(command.word)) return false;
    switch (command.word) {
        case Word::help:
            dialog_.say({"generala.help"});
            if (record().table.real_dice) dialog_.say({"pad.help"});
            break;
        case Word::hint:
            give_hint();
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
        case Word::sheet:
            print_sheet(dialog_, seats(), game().sheet());
            break;
        case Word::correct:
            correct_on_pad(session_, command) == Step::overtaken ? show_overtaken() : show_position();
            break;
        default:
            play_typed(command);
    }
    return true;
}

void GeneralaGame::play_typed(const Command& command) {
    const std::size_t turns_before = game().turns().size();
    if (record().is_over()) {
        if (!command.text.empty()) throw Failure("pad.bad_end", {});
        sheet_accepted_ = true;
    } else if (game().phase() == Phase::roll) {
        show_roll(note_on_pad(session_, command), turns_before);
    } else if (const auto step = write_on_pad(session_, command)) {
        show_step(*step, turns_before);
    } else {
        const Choice choice =
            typed_choice(command, game().sheet(), game().thrown().dice, game().phase() == Phase::keep);
        if (tutor_allows(choice)) show_step(session_.choose(choice), turns_before);
    }
}

bool GeneralaGame::tutor_allows(const Choice& choice) const {
    if (!record().table.tutor) return true;
    const sessions::RankedOptions ranked = adviser_.rank(game());
    if (!ranked.is_serious_mistake(choice)) return true;
    dialog_.say(views::comparison("tutor.generala_warning", ranked.option_for(choice), ranked.options.front(),
                                  game().thrown().dice, ranked.for_points),
                Style::bad);
    return !dialog_.confirm({"tutor.take_back"});
}

void GeneralaGame::give_hint() const {
    if (record().is_over() || game().phase() == Phase::roll) throw Failure("pad.hint_needs_dice", {});
    print_options(dialog_, adviser_.rank(game()), game().thrown().dice);
}

void GeneralaGame::toggle_tutor() {
    if (session_.set_tutor(!record().table.tutor) == Step::overtaken) show_overtaken();
    dialog_.say({record().table.tutor ? "tutor.on" : "tutor.off"});
}

void GeneralaGame::resign() {
    const std::size_t turns_before = game().turns().size();
    show_step(session_.resign(), turns_before);
}

void GeneralaGame::undo() {
    const Step step = session_.undo();
    if (step == Step::refused) throw Failure("game.nothing_to_undo", {});
    if (step == Step::done) dialog_.say({"game.undone"});
    step == Step::done ? show_position() : show_overtaken();
}

}  // namespace sobremesa::console
