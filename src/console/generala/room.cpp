// Going from one game of Generala to another.
#include "console/generala/room.hpp"

#include <algorithm>
#include <memory>
#include <thread>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "console/generala/drawing.hpp"
#include "console/generala/game.hpp"
#include "console/generala/history.hpp"
#include "console/generala/input.hpp"
#include "console/generala/practice.hpp"
#include "console/generala/review.hpp"
#include "console/generala/setup.hpp"
#include "console/lobby.hpp"
#include "generala/solver/computer.hpp"
#include "views/generala/house_rules.hpp"
#include "views/generala/phrases.hpp"
#include "views/generala/standings.hpp"

namespace sobremesa::console {
namespace {

/// Asks until the answer is one of the computer's levels.
int ask_level(Dialog& dialog) {
    return dialog.ask_until_valid({"level.prompt"}, [](const Command& answer) {
        const int level = parse_natural(answer.text).value_or(0);
        return storage::is_level(level) ? level : throw Failure("level.invalid", {});
    });
}

/// The game's lines in the menu of games. The words that are typed there are about it.
Offer generala_offer(Dialog& dialog) {
    const auto room = std::make_shared<GeneralaRoom>(dialog);
    room->announce_unfinished();
    const auto obey = [room, &dialog](const Command& command) {
        try {
            return room->visit(command);
        } catch (const Failure& failure) {
            dialog.report(failure);
            if (is_about_saved_games(command.word)) dialog.say({"lobby.only_generala"});
            return true;
        }
    };
    return {{{{"lobby.generala"}, [room] { room->start({}); }},
             {{"lobby.generala_computer"}, [room, &dialog] { room->start({.seats = {{}, {"", ask_level(dialog)}}}); }},
             {{"lobby.generala_table"}, [room] { room->visit(Command("mesa")); }}},
            obey};
}

}  // namespace

using sessions::GeneralaSession;

GameKind generala_kind() { return {generala_offer}; }

sessions::GeneralaAdviser adviser_on(const Screen& screen, int threads) {
    return {threads, screen.progress_bar({"progress.table"}), screen.warner()};
}

GeneralaRoom::GeneralaRoom(Dialog& dialog)
    : dialog_(dialog), adviser_(adviser_on(dialog, core_count())), history_(dialog.dir()) {
    // A script waits for each table, so that its game follows from the seed alone.
    if (!input_is_terminal()) return;
    adviser_.tables().compute_in([worker = std::make_shared<std::jthread>()](std::function<void()> job) {
        *worker = std::jthread(std::move(job));
        return true;
    });
}

void GeneralaRoom::announce_unfinished() const {
    dialog_.dir().attempt([&] {
        if (const auto game = history_.to_resume()) {
            dialog_.notify({"generala.unfinished", {{"id", game->id}, {"started", game->record.started}}});
        }
    });
}

void GeneralaRoom::start(const storage::TableSettings& table) {
    dialog_.name_data_dir();
    dialog_.dir().attempt([&] { dialog_.dir().require_writable(); });
    announce_unfinished();
    play(new_game(table));
}

void GeneralaRoom::resume_or_start(const storage::TableSettings& table) {
    if (const auto game = history_.to_resume()) {
        dialog_.name_data_dir();
        GeneralaSession session(dialog_.dir(), history_.saved(game->id));
        if (table.tutor) session.set_tutor(true);
        play(std::move(session));
    } else {
        dialog_.notify({"game.nothing_to_resume"});
        start(table);
    }
}

bool GeneralaRoom::visit(const Command& command) {
    if (!is_for_generala_room(command.word)) return false;
    if (auto session = obey(command, nullptr)) {
        dialog_.name_data_dir();
        play(std::move(*session));
    }
    return true;
}

void GeneralaRoom::play(GeneralaSession session) {
    try {
        play_until_left(session);
    } catch (const Quit&) {
        dialog_.insist_on_saving(session);
        throw;
    } catch (const storage::GameGone& gone) {
        dialog_.report(gone);
    }
}

void GeneralaRoom::play_until_left(GeneralaSession& session) {
    open_table(session.record().table);
    while (const auto command = GeneralaGame(dialog_, adviser_, session).run()) {
        session.save_again();
        if (command->word == Word::menu) {
            dialog_.insist_on_saving(session);
            if (!session.record().is_over()) dialog_.say({"game.left"});
            return;
        }
        std::optional<GeneralaSession> next;
        try {
            if (command->word == Word::erase && command->game_number().value_or(session.id()) == session.id()) {
                if (erase(session)) return;
                continue;
            }
            next = obey(*command, &session);
        } catch (const Failure& refusal) {
            dialog_.report(refusal);
        }
        if (!next) continue;
        dialog_.insist_on_saving(session);
        if (next->id() != session.id()) session.discard_if_undecided();
        session = std::move(*next);
        open_table(session.record().table);
    }
    dialog_.insist_on_saving(session);
    dialog_.say({"generala.after_game"}, Style::faint);
}

void GeneralaRoom::open_table(const storage::TableSettings& table) {
    print_line();
    dialog_.say({"generala.title", {{"players", views::table_phrase(table.seats)}}}, Style::strong);
    print_rules(dialog_, table.rules);
    dialog_.say({"generala.words"}, Style::faint);
    const int players = static_cast<int>(table.seats.size());
    const auto needs_table = [&](const storage::Seat& seat) { return generala::needs_table(seat.level, players); };
    if (std::ranges::any_of(table.seats, needs_table) || (table.tutor && players == 2))
        std::ignore = adviser_.tables().for_play(table.rules);
}

std::optional<GeneralaSession> GeneralaRoom::obey(const Command& command, const GeneralaSession* playing) {
    const int current = playing != nullptr ? playing->id() : 0;
    const auto table = [&] {
        return playing != nullptr ? playing->record().table : history_.last_table().value_or(storage::TableSettings());
    };
    const auto named = [&] { return history_.entry_or_last(command.game_number()); };
    if (command.word == Word::resume) return game_to_resume(command, current);
    if (command.word == Word::table) return game_at_new_table();
    if (command.word == Word::rematch) return new_game(table_for_rematch(current));
    if (command.word == Word::draw) return new_game(table(), true);
    if (command.word == Word::rules) return game_by_rules(command, table());
    if (command.word == Word::load) return loaded_game(command, table());
    if (command.word == Word::erase) {
        if (!command.game_number()) throw Failure("history.bad_number", {});
        std::ignore = erase({dialog_.dir(), history_.saved(*command.game_number())});
    }
    if (command.word == Word::add_sheet) add_sheet();
    if (command.word == Word::rename) ask_to_rename(dialog_);
    if (command.word == Word::history) print_generala_history(dialog_, current, command.game_number());
    if (command.word == Word::standings)
        print_standings(dialog_, sessions::standings_in(dialog_.dir()), command.number(0), "standings.more");
    if (command.word == Word::share) print_line(views::result_text(named().record, dialog_.catalogue()));
    if (command.word == Word::replay) replay_generala(dialog_, named().record);
    if (command.word == Word::review) review(named());
    if (command.word == Word::practice) practise_generala(dialog_, adviser_, typed_after_word(command));
    return std::nullopt;
}

bool GeneralaRoom::erase(const GeneralaSession& session) {
    const Message players = views::table_phrase(session.record().table.seats);
    const Message question{"generala.prompt_erase", {{"players", players}, {"started", session.record().started}}};
    return dialog_.erase_if_confirmed(question, [&] { session.erase(); });
}

void GeneralaRoom::review(const sessions::GeneralaEntry& game) {
    print_review(dialog_, game.record, review_game(dialog_.dir(), adviser_, game));
}

GeneralaSession GeneralaRoom::new_game(const storage::TableSettings& table, bool draw) {
    const sessions::GeneralaOpening opening = sessions::open_generala(
        dialog_.dir(), {table, dialog_.next_seed(), views::unnamed_person(dialog_.catalogue()), draw});
    for (const Message& note : opening.notes) dialog_.say(note);
    return {dialog_.dir(), opening.record};
}

GeneralaSession GeneralaRoom::game_at_new_table() {
    const storage::TableSettings table = ask_table(dialog_);
    return new_game(table, input_is_terminal() && dialog_.confirm({"table.prompt_draw"}));
}

std::optional<GeneralaSession> GeneralaRoom::game_by_rules(const Command& command, storage::TableSettings table) {
    const generala::Rules before = table.rules;
    if (command.arguments.empty()) {
        dialog_.say(views::points_table(before));
        print_rules(dialog_, before);
        dialog_.say({"rules.start_anew"}, Style::strong);
    }
    table.rules = command.arguments.empty() ? ask_rules(dialog_, before)
                                            : typed_rules(dialog_, typed_after_word(command), before);
    if (table.rules == before) return std::nullopt;
    return new_game(table);
}

std::optional<GeneralaSession> GeneralaRoom::loaded_game(const Command& command, const storage::TableSettings& table) {
    std::string_view name = typed_after_word(command);
    const bool is_quoted =
        name.size() > 2 && name.front() == name.back() && (name.front() == '"' || name.front() == '\'');
    if (is_quoted) name = name.substr(1, name.size() - 2);  // As a terminal pastes a file that is dropped on it.
    const Path file = name.empty() ? dialog_.dir().root / "jugadas.csv" : Path(name);
    finished_sheet_.reset();
    const storage::GeneralaRecord record = ask_about_sheet(dialog_, file, table);
    if (!record.is_over())
        return GeneralaSession(dialog_.dir(), history_.saved(sessions::shelve(dialog_.dir(), record)));
    if (!input_is_terminal()) print_sheet(dialog_, record.table.seats, record.game().sheet());
    const auto known = sessions::game_with_sheet(dialog_.dir(), record);
    print_paragraph(dialog_.text(known ? Message{"loaded.known", {{"id", *known}}} : Message{"loaded.only_shown"}));
    finished_sheet_ = record;
    return std::nullopt;
}

void GeneralaRoom::add_sheet() {
    if (!finished_sheet_) throw Failure("loaded.nothing_to_add", {});
    const auto known = sessions::game_with_sheet(dialog_.dir(), *finished_sheet_);
    const int id = known ? *known : sessions::add_finished_sheet(dialog_.dir(), *finished_sheet_);
    dialog_.say({known ? "loaded.known" : "loaded.added", {{"id", id}}});
}

storage::TableSettings GeneralaRoom::table_for_rematch(int current) const {
    const auto table = history_.last_table(current);
    if (!table) throw Failure("history.empty", {});
    return *table;
}

GeneralaSession GeneralaRoom::game_to_resume(const Command& command, int current) const {
    const auto id = command.game_number();
    const auto game = id ? history_.entry(*id) : history_.to_resume(current);
    if (!game) throw Failure("game.nothing_to_resume", {});
    // A finished sheet of real dice can be opened again, to correct it.
    if (game->record.is_over() && !game->record.table.real_dice) throw Failure("game.already_over", {{"id", game->id}});
    return {dialog_.dir(), history_.saved(game->id)};
}

}  // namespace sobremesa::console
