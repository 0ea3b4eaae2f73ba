// Going from one game of Generala to another.
#include "console/generala/room.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "console/generala/game.hpp"
#include "console/generala/history.hpp"
#include "console/generala/practice.hpp"
#include "console/generala/review.hpp"
#include "console/generala/setup.hpp"
#include "generala/solver/computer.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::console {

using sessions::GeneralaSession;

sessions::GeneralaAdviser adviser_on(const Screen& screen, int threads) {
    return {threads, screen.progress_bar({"progress.table"}), screen.warner()};
}

GeneralaRoom::GeneralaRoom(Dialog& dialog)
    : dialog_(dialog), adviser_(adviser_on(dialog, core_count())), history_(dialog.dir()) {}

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
    if (auto session = obey(command, 0)) {
        dialog_.name_data_dir();
        play(std::move(*session));
    }
    return true;
}

void GeneralaRoom::play(GeneralaSession session) {
    open_table(session.record().table);
    while (const auto command = GeneralaGame(dialog_, adviser_, session).run()) {
        if (command->word == Word::menu) {
            if (!session.record().is_over()) dialog_.say({"game.left"});
            return;
        }
        std::optional<GeneralaSession> next;
        try {
            next = obey(*command, session.id());
        } catch (const Failure& refusal) {
            dialog_.report(refusal);
        }
        if (!next) continue;
        if (next->id() != session.id()) session.discard_if_undecided();
        session = std::move(*next);
        open_table(session.record().table);
    }
    session.save_again();  // No later step would.
    dialog_.say({"generala.after_game"}, Style::faint);
}

void GeneralaRoom::open_table(const storage::TableSettings& table) {
    print_line();
    dialog_.say({"generala.title", {{"players", views::table_phrase(table.seats)}}}, Style::strong);
    if (table.rules.doble) dialog_.say({"generala.rule_doble"});
    if (table.rules.ace_straight) dialog_.say({"generala.rule_ace_straight"});
    dialog_.say({"generala.words"}, Style::faint);
    const int players = static_cast<int>(table.seats.size());
    const auto needs_table = [&](const storage::Seat& seat) { return generala::needs_table(seat.level, players); };
    if (std::ranges::any_of(table.seats, needs_table) || (table.tutor && players == 2))
        std::ignore = adviser_.table(table.rules);
}

std::optional<GeneralaSession> GeneralaRoom::obey(const Command& command, int current) {
    if (command.word == Word::resume) return game_to_resume(command, current);
    if (command.word == Word::table) return new_game(ask_table(dialog_));
    if (command.word == Word::rematch) return rematch(current);
    if (command.word == Word::history) print_generala_history(dialog_, current);
    if (command.word == Word::replay) replay_generala(dialog_, game_named(command).record);
    if (command.word == Word::review) review(game_named(command));
    if (command.word == Word::practice) practise_generala(dialog_, adviser_);
    return std::nullopt;
}

void GeneralaRoom::review(const sessions::GeneralaEntry& game) {
    print_review(dialog_, game.record, review_game(dialog_.dir(), adviser_, game));
}

GeneralaSession GeneralaRoom::new_game(const storage::TableSettings& table) {
    return {dialog_.dir(), table, dialog_.next_seed()};
}

GeneralaSession GeneralaRoom::rematch(int current) {
    const auto table = history_.last_table(current);
    if (!table) throw Failure("history.empty", {});
    return new_game(*table);
}

GeneralaSession GeneralaRoom::game_to_resume(const Command& command, int current) const {
    const auto id = command.game_number();
    const auto game = id ? history_.entry(*id) : history_.to_resume(current);
    if (!game) throw Failure("game.nothing_to_resume", {});
    // A finished sheet of real dice can be opened again, to correct it.
    if (game->record.is_over() && !game->record.table.real_dice) throw Failure("game.already_over", {{"id", game->id}});
    return {dialog_.dir(), history_.saved(game->id)};
}

sessions::GeneralaEntry GeneralaRoom::game_named(const Command& command) const {
    const auto id = command.game_number();
    return id ? history_.entry(*id) : history_.last_finished();
}

}  // namespace sobremesa::console
