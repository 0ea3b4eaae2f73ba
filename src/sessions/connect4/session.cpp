// The moves of a game of Conecta 4, each of which is saved.
#include "sessions/connect4/session.hpp"

#include "base/random.hpp"
#include "storage/connect4/result_ledger.hpp"

namespace sobremesa::sessions {

using storage::Connect4Record;

Connect4Session::Connect4Session(storage::DataDir dir, storage::Nick nick, Connect4Record record,
                                 storage::ShelvedGame saved)
    : dir_(std::move(dir)),
      nick_(std::move(nick)),
      shelf_(private_folder(dir_, nick_)),
      record_(std::move(record)),
      saved_(std::move(saved)) {}

bool Connect4Session::is_own_turn() const { return record_.game.is_own_move(record_.position().discs()); }

bool Connect4Session::waits_for_computer() const {
    return !is_over() && record_.level != storage::person && !is_own_turn();
}

bool Connect4Session::can_undo() const { return !is_over() && moves_after_undo() >= record_.given_moves; }

int Connect4Session::computer_choice(connect4::Engine& engine, const std::stop_token& stop,
                                     std::chrono::milliseconds time) const {
    Random random = Random(record_.seed).branch(record_.game.moves.size());
    return engine.choose(record_.position(), record_.level, time, random, stop);
}

Step Connect4Session::play(int column) {
    if (is_over() || !record_.position().can_play(column)) return Step::refused;
    return apply([&](Connect4Record& next) { next.game.moves.push_back(column); });
}

Step Connect4Session::undo() {
    if (!can_undo()) return Step::refused;
    return apply([&](Connect4Record& next) {
        next.game.moves.resize(moves_after_undo());
        next.helped = true;
    });
}

Step Connect4Session::resign() {
    if (is_over() || waits_for_computer()) return Step::refused;
    return apply([](Connect4Record& next) { next.resigned = true; });
}

Step Connect4Session::accept_help(bool with_tutor) {
    if (is_over()) return Step::refused;
    return apply([&](Connect4Record& next) {
        next.helped = true;
        next.tutor = next.tutor || with_tutor;
    });
}

Step Connect4Session::turn_tutor_off() {
    if (!record_.tutor) return Step::refused;
    return apply([](Connect4Record& next) { next.tutor = false; });
}

void Connect4Session::save_again() {
    if (is_unsaved_) save(Connect4Record(record_));
}

int Connect4Session::moves_after_undo() const {
    const bool has_reply = record_.level != storage::person && is_own_turn();
    return record_.position().discs() - (has_reply ? 2 : 1);
}

Step Connect4Session::apply(const std::function<void(Connect4Record&)>& change) {
    Connect4Record next = record_;
    change(next);
    if (!save(next)) return Step::overtaken;
    record_ = std::move(next);
    return Step::done;
}

bool Connect4Session::save(const Connect4Record& next) {
    const bool ends_game = next.result().has_value();
    is_unsaved_ = false;
    const Uninterrupted game_and_result;
    try {
        // Games that a crash left uncounted go first, so that this one stays the last game.
        if (ends_game) settle_pending(dir_);
        const auto mark = [&](const storage::WriteAccess& access, int id) { mark_pending(dir_, access, nick_, id); };
        const auto newer = shelf_.save(dir_, saved_, to_text(next), ends_game, mark);
        if (ends_game || newer) settle_pending(dir_);
        if (newer) {
            record_ = read_connect4_record(*newer);
            saved_ = *newer;
            return false;
        }
    } catch (const Failure& failure) {
        is_unsaved_ = true;
        dir_.warn({"game.not_saved", {{"cause", failure.message()}}});
    }
    return true;
}

}  // namespace sobremesa::sessions
