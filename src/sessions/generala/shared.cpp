// A game of Generala as the steps that a shared game holds. They are a saved game's moves, but that an arrival says who
// has come: "arrive LEVEL NAME".
#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/text.hpp"
#include "sessions/generala/session.hpp"
#include "storage/generala/move_text.hpp"
#include "storage/nick.hpp"
#include "storage/shared/filing.hpp"

namespace sobremesa::sessions {
namespace {

/// The seat of the latecomer in a step, if it has a sound one.
std::optional<storage::Seat> arrival_in(std::string_view step) {
    constexpr std::size_t level_at = std::string_view("arrive ").size();
    if (step.size() < level_at + 2) return std::nullopt;
    const int level = parse_natural(step.substr(level_at, 1)).value_or(-1);
    if (!storage::is_player(level)) return std::nullopt;
    return storage::Seat{std::string(step.substr(level_at + 2)), level};
}

}  // namespace

GeneralaSession::GeneralaSession(const storage::DataDir& dir, const storage::SharedGame& shared, std::uint64_t seed)
    : SavedGame(dir, storage::read_generala_record(shared.opening_with(seed))) {
    unshelved().helped = record().helped || (shared.has_hints && record().has_computer());
    unshelved().table.tutor = record().table.tutor && shared.has_hints;
}

storage::Json GeneralaSession::opening(bool is_rematch) const {
    storage::GeneralaRecord blank = record();
    if (is_rematch) {
        blank.started = local_time_now();
        blank.first_column = 0;
        blank.helped = false;
    } else {
        blank.table.seats.resize(record().log.founders());
    }
    blank.log = generala::GameLog(blank.table.rules, static_cast<int>(blank.table.seats.size()));
    blank.identity = {};
    return to_fields(blank);
}

std::vector<std::string> GeneralaSession::steps() const {
    std::vector<std::string> texts = move_texts(record());
    for (std::size_t index = 0; const generala::LoggedMove& entry : record().log.entries()) {
        const storage::Seat& seat = record().table.seats[entry.player];
        if (std::holds_alternative<generala::moves::Join>(entry.move))
            texts[index] += fmt::format(" {} {}", seat.level, seat.name);
        ++index;
    }
    return texts;
}

Travel GeneralaSession::travel_of(std::string_view step) {
    using namespace generala::moves;
    const GeneralaAction action = storage::parse_move(step).value_or(Skip{});
    if (is_one_of<Correct, Join, Withdraw, Resign, Return>(action)) return Travel::note;
    return is_one_of<Keep>(action) ? Travel::quiet_play : Travel::play;
}

bool GeneralaSession::replay(std::string_view step, int /*seat*/) {
    const auto move = storage::parse_move(step);
    // These are most of a game, and need no copy of it.
    if (move && travel_of(step) != Travel::note) return unshelved().log.play(*move);
    const auto act = [&](const GeneralaAction& action) {
        return dir().quiet().attempt([&] { unshelved() = after(record(), action); });
    };
    if (!move) return step == undo_step && act(TakeBack{});
    if (!std::holds_alternative<generala::moves::Join>(*move)) return act(*move);
    const auto seat = arrival_in(step);
    return seat && act(Arrive{*seat});
}

void GeneralaSession::introduce(int seat, const std::string& name) {
    std::vector<storage::Seat>& seats = unshelved().table.seats;
    if (has_name(seats, name)) throw Failure("table.repeated_name", {{"name", name}});
    seats.at(seat).name = storage::checked_name(name);
}

std::optional<int> GeneralaSession::file(const storage::Identity& identity, bool had_hints) const {
    storage::GeneralaRecord finished = record();
    finished.seed = 0;
    finished.identity = identity;
    finished.helped = finished.helped || (had_hints && finished.has_computer());
    respell(finished.table.seats, storage::Names::of(dir()));
    return file_once(dir(), storage::GameShelf(generala_folder(dir())), identity.id, to_text(finished));
}

}  // namespace sobremesa::sessions
