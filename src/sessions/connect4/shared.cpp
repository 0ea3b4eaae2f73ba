// A game of Conecta 4 as the steps that a shared game holds: a column, or "resign".
#include "base/clock.hpp"
#include "base/text.hpp"
#include "sessions/connect4/player.hpp"
#include "storage/shared/filing.hpp"

namespace sobremesa::sessions {
namespace {

constexpr std::string_view resign_step = "resign";

}  // namespace

Connect4Session::Connect4Session(const storage::DataDir& dir, const storage::SharedGame& shared, std::uint64_t seed)
    : SavedGame(dir, storage::read_connect4_record(shared.opening_with(seed))),
      nick_(storage::Nick::typed(record().nick)) {
    // Anybody can write a link, so none counts for the ranking or moves a rating.
    unshelved().helped = record().helped || shared.has_hints || record().level != storage::person;
    unshelved().tutor = record().tutor && shared.has_hints;
}

storage::Json Connect4Session::opening(bool is_rematch) const {
    storage::Connect4Record blank = record();
    blank.game = blank.game.first(blank.given_moves);
    blank.resigned = blank.out_of_turn = false;
    blank.identity = {};
    if (is_rematch) blank.started = local_time_now();
    return to_fields(blank);
}

std::vector<std::string> Connect4Session::steps() const {
    std::vector<std::string> texts = move_texts(record());
    if (record().resigned) texts.back() = resign_step;
    texts.erase(texts.begin(), texts.begin() + record().given_moves);
    return texts;
}

Travel Connect4Session::travel_of(std::string_view step) { return step == resign_step ? Travel::note : Travel::play; }

bool Connect4Session::replay(std::string_view step, int seat) {
    if (step == undo_step) return undo() == Step::done;
    if (step == resign_step) return resign(seat == 0) == Step::done;
    const auto column = parse_natural(step);
    return column && !record().position().why_illegal(*column) && play(*column) == Step::done;
}

void Connect4Session::introduce(int /*seat*/, const std::string& name) {
    const storage::Nick guest = storage::Nick::typed(name);
    if (guest.key() == nick_.key()) throw Failure("table.repeated_name", {{"name", name}});
    unshelved().rival = guest.text();
}

std::optional<std::pair<storage::Nick, int>> Connect4Session::file(const storage::Identity& identity, int seat) const {
    storage::Connect4Record finished = record();
    finished.seed = 0;
    finished.identity = identity;
    if (seat == 1) {
        if (finished.rival.empty()) finished.rival = "Jugador 2";
        std::swap(finished.nick, finished.rival);
        finished.game.rival_began = !finished.game.rival_began;
    }
    const Connect4Player player(dir(), storage::Nick::typed(finished.nick));
    finished.nick = player.nick().text();
    player.log_in();
    const auto mark = [&](const storage::WriteAccess& access, int id) {
        mark_pending(dir(), access, player.nick(), id);
    };
    const auto number = file_once(dir(), storage::GameShelf(player.folder()), identity.id, to_text(finished), mark);
    settle_pending(dir());
    return number ? std::optional(std::pair(player.nick(), *number)) : std::nullopt;
}

}  // namespace sobremesa::sessions
