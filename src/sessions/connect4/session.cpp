// The moves of a game of Conecta 4, each of which is saved.
#include "sessions/connect4/session.hpp"

#include "base/random.hpp"
#include "base/text.hpp"
#include "connect4/engine/scale.hpp"
#include "sessions/lesson_queue.hpp"
#include "storage/connect4/result_ledger.hpp"
#include "storage/notebook.hpp"

namespace sobremesa::sessions {

using storage::Connect4Record;

Connect4Session::Connect4Session(const storage::DataDir& dir, storage::Nick nick, Connect4Record record,
                                 storage::ShelvedGame saved)
    : SavedGame(dir, private_folder(dir, nick), storage::read_connect4_record, std::move(record), std::move(saved)),
      nick_(std::move(nick)) {}

bool Connect4Session::is_own_turn() const { return record().game.is_own_move(record().position().discs()); }

bool Connect4Session::waits_for_computer() const {
    return !is_over() && record().level != storage::person && !is_own_turn();
}

bool Connect4Session::can_undo() const { return !is_over() && moves_after_undo() >= record().given_moves; }

bool Connect4Session::computer_thinks_long() const {
    const std::optional<int> rating = record().rating;
    return rating ? connect4::thinks_long(*rating, record().game.size) : record().level == highest_level;
}

std::optional<RatingChange> Connect4Session::rating_change() const {
    return change_by(read_notebook(dir(), private_folder(dir(), nick_)).rated, record().identity.id);
}

int Connect4Session::computer_choice(connect4::Engine& engine, const std::stop_token& stop,
                                     std::chrono::milliseconds time) const {
    Random random = Random(record().seed).branch(record().game.moves.size());
    if (const auto rating = record().rating) return connect4::rated_move(record().position(), *rating, random, stop);
    return engine.choose(record().position(), record().level, time, random, stop);
}

Step Connect4Session::play(int column) {
    if (is_over() || !record().position().can_play(column)) return Step::refused;
    return apply([&](Connect4Record& next) { next.game.moves.push_back(column); });
}

Step Connect4Session::undo() {
    if (!can_undo()) return Step::refused;
    return apply([&](Connect4Record& next) {
        next.game.moves.resize(moves_after_undo());
        next.helped = true;
    });
}

Step Connect4Session::resign(bool is_own) {
    if (is_over() || (!is_own && record().level != storage::person)) return Step::refused;
    return apply([&](Connect4Record& next) {
        next.resigned = true;
        next.out_of_turn = is_own != is_own_turn();
    });
}

Step Connect4Session::accept_help(bool with_tutor) {
    if (is_over()) return Step::refused;
    return apply([&](Connect4Record& next) {
        next.helped = true;
        next.tutor = next.tutor || with_tutor;
    });
}

void Connect4Session::name_rival(const std::string& name) {
    if (is_over() || record().rival == name || fold_case(name) == fold_case(nick_.text())) return;
    apply([&](Connect4Record& next) { next.rival = name; });
}

Step Connect4Session::turn_tutor_off() {
    if (!record().tutor) return Step::refused;
    return apply([](Connect4Record& next) { next.tutor = false; });
}

void Connect4Session::save_again() {
    if (is_unsaved()) apply([](Connect4Record& /*unchanged*/) {});
}

void Connect4Session::reload() {
    if (take_stored() && is_over()) settle_pending(dir());
}

void Connect4Session::require_erasable() const {
    if (is_over() && record().is_ranked()) throw Failure("delete.ranked", {});
}

void Connect4Session::erase() const {
    require_erasable();
    const Uninterrupted game_and_lessons;
    const Path folder = private_folder(dir(), nick_);
    {
        const storage::WriteAccess access(dir());
        const auto discard_game = [&] {
            if (!discard(access)) throw Failure("delete.moved_on", {});
        };
        is_over() ? uncount_practice(dir(), access, folder, {id(), record()}, discard_game) : discard_game();
    }
    if (is_over()) forget_lessons(dir(), folder, id());
}

int Connect4Session::moves_after_undo() const {
    const bool has_reply = record().level != storage::person && is_own_turn();
    return record().position().discs() - (has_reply ? 2 : 1);
}

Step Connect4Session::apply(const std::function<void(Connect4Record&)>& change) {
    Connect4Record next = record();
    change(next);
    if (!is_shelved()) return save(std::move(next));
    const Uninterrupted game_and_result;
    // Games that a crash left uncounted go first, so that this one stays the last game.
    if (next.is_over()) settle_pending_of(dir(), private_folder(dir(), nick_));
    const auto mark = [&](const storage::WriteAccess& access, int id) { mark_pending(dir(), access, nick_, id); };
    const Step step = save(std::move(next), mark);
    if (is_over() && !is_unsaved()) settle_pending_of(dir(), private_folder(dir(), nick_));
    return step;
}

}  // namespace sobremesa::sessions
