// Keeping a game, its file and its sheet in step.
#include "sessions/generala/session.hpp"

#include "generala/solver/computer.hpp"
#include "sessions/generala/opening.hpp"
#include "sessions/lesson_queue.hpp"
#include "storage/names.hpp"
#include "storage/seats_file.hpp"

namespace sobremesa::sessions {

using storage::GeneralaRecord;

GeneralaSession::GeneralaSession(const storage::DataDir& dir, const GeneralaRecord& record)
    : SavedGame(dir, generala_folder(dir), storage::read_generala_record, admit(dir, record)),
      sheet_writer_(std::in_place, dir, record.listed_sheet()) {}

GeneralaSession::GeneralaSession(const storage::DataDir& dir, const storage::ShelvedGame& saved)
    : SavedGame(dir, generala_folder(dir), storage::read_generala_record, read_generala_record(saved), saved),
      sheet_writer_(std::in_place, dir, record().listed_sheet()) {}

Step GeneralaSession::play(GeneralaAction action) {
    if (auto* arrival = std::get_if<Arrive>(&action))
        arrival->seat.name = storage::Names::of(dir()).current(arrival->seat.name);
    return store(after(record(), action));
}

bool GeneralaSession::is_on_several_devices() const {
    const Path file = storage::seats_file(generala_folder(dir()), id());
    const auto text = read_file(file, storage::max_json_bytes);
    std::set<std::string> devices{""};
    const storage::StoredSeats seats = text ? storage::seats_in(file, *text) : storage::StoredSeats();
    for (const storage::Holder& holder : seats.holders) devices.insert(holder.device);
    return devices.size() > 2;
}

Step GeneralaSession::accept_help() {
    if (record().helped || !record().has_computer()) return Step::done;
    GeneralaRecord next = record();
    next.helped = true;
    return store(std::move(next));
}

Step GeneralaSession::set_tutor(bool is_on) {
    GeneralaRecord next = record();
    return std::exchange(next.table.tutor, is_on) == is_on ? Step::done : store(std::move(next));
}

void GeneralaSession::name_seat(int place, const std::string& typed) {
    const std::string name = storage::Names::of(dir()).current(typed);
    GeneralaRecord next = record();
    std::vector<storage::Seat>& seats = next.table.seats;
    if (next.is_over() || seats.at(place) != storage::Seat() || has_name(seats, name)) return;
    seats[place].name = name;
    store(std::move(next));
}

bool GeneralaSession::computer_would_wait(GeneralaAdviser& adviser) const {
    const generala::Sheet sheet = game().outlook();
    return game().phase() != generala::Phase::roll && generala::needs_table(seat().level, sheet.players()) &&
           !adviser.is_ready_for(sheet);
}

GeneralaAction GeneralaSession::computer_step(GeneralaAdviser& adviser, const std::stop_token& stop) const {
    if (game().phase() == generala::Phase::roll) return RollDice{};
    Random slips = slips_for(record());
    return move_for(adviser.choose(seat().level, game().outlook(), game().thrown(), slips, stop));
}

void GeneralaSession::save_again() {
    if (!is_shelved()) return;
    const Uninterrupted game_and_sheet;
    if (is_unsaved() && save(record()) == Step::overtaken) sheet_writer_.value().expect(record().listed_sheet());
    if (sheet_writer_.value().is_behind()) sheet_writer_.value().save(record().listed_sheet());
}

void GeneralaSession::reload() {
    if (is_shelved() && take_stored()) sheet_writer_.value().expect(record().listed_sheet());
}

void GeneralaSession::erase() const {
    if (id() != 0 && !discard(storage::WriteAccess(dir()))) throw Failure("delete.moved_on", {});
    if (record().is_over()) forget_lessons(dir(), generala_folder(dir()), id());
}

void GeneralaSession::discard_if_undecided() {
    if (id() != 0 && record().has_no_decision()) dir().attempt([&] { std::ignore = put_away(); });
}

Step GeneralaSession::store(GeneralaRecord next) {
    if (!is_shelved()) return save(std::move(next));
    const bool was_over = record().is_over();
    const bool changes_sheet = next.game().sheet() != game().sheet();
    const bool changes_moves = next.log != record().log;
    next.helped = next.helped || record().is_practice() || next.is_practice();
    const Uninterrupted game_and_sheet;
    if (save(std::move(next)) == Step::overtaken) {
        sheet_writer_.value().expect(record().listed_sheet());
        return Step::overtaken;
    }
    if (changes_sheet) sheet_writer_.value().save(record().listed_sheet());
    if (was_over && changes_moves) forget_lessons(dir(), generala_folder(dir()), id());
    return Step::done;
}

}  // namespace sobremesa::sessions
