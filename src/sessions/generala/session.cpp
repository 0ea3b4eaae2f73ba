// The steps of a game of Generala, each of which is saved.
#include "sessions/generala/session.hpp"

#include "base/clock.hpp"
#include "base/random.hpp"
#include "generala/solver/computer.hpp"
#include "sessions/lesson_queue.hpp"

namespace sobremesa::sessions {
namespace {

using generala::Dice;
using generala::Phase;
using storage::GeneralaRecord;

/// What a stream of random numbers is for. The computer's slips must tell it nothing about the dice.
enum class Purpose : std::uint64_t { dice, slips };

/// The random numbers for one purpose, at this turn and roll of the game.
Random random_for(Purpose purpose, const GeneralaRecord& record) {
    return Random(record.seed)
        .branch(static_cast<std::uint64_t>(purpose))
        .branch(record.game.turns().size())
        .branch(record.game.current().rolls.size());
}

/// Whether a person has to say or choose something in this game.
bool is_up_to_person(const GeneralaRecord& record) {
    if (record.is_over() || record.table.seats[record.game.player()].level != storage::person) return false;
    return record.game.phase() != Phase::roll || record.table.real_dice;
}

/// Rolls the dice that are not kept. False if no roll is due, or if a person rolls real dice.
bool roll_for_player(GeneralaRecord& record) {
    Random random = random_for(Purpose::dice, record);
    Dice dice = record.game.kept();
    while (dice.size() < generala::dice_count) dice.add(1 + random.below(generala::face_count));
    return !is_up_to_person(record) && record.game.roll(dice);
}

/// Goes back to the last thing that a person said or chose. False if there is none.
bool take_back(GeneralaRecord& record) {
    if (std::exchange(record.resigned, false)) return true;
    while (record.game.undo()) {
        if (is_up_to_person(record)) return true;
    }
    return false;
}

}  // namespace

GeneralaSession::GeneralaSession(const storage::DataDir& dir, const storage::TableSettings& table, std::uint64_t seed)
    : saved_(dir, generala_folder(dir), storage::read_generala_record,
             {local_time_now(), table, seed, generala::Game(table.rules, static_cast<int>(table.seats.size()))}),
      sheet_writer_(dir, game().sheet()) {}

GeneralaSession::GeneralaSession(const storage::DataDir& dir, const storage::ShelvedGame& saved)
    : saved_(dir, generala_folder(dir), storage::read_generala_record, read_generala_record(saved), saved),
      sheet_writer_(dir, game().sheet()) {}

std::optional<int> GeneralaSession::who_would_undo() const {
    GeneralaRecord earlier = record();
    return take_back(earlier) ? std::optional(earlier.game.player()) : std::nullopt;
}

bool GeneralaSession::waits_for_person() const { return is_up_to_person(record()); }

Step GeneralaSession::roll() { return apply(roll_for_player); }

Step GeneralaSession::reroll(const Dice& kept) {
    return apply([&](GeneralaRecord& next) {
        return kept.size() < generala::dice_count && next.game.keep(kept) &&
               (is_up_to_person(next) || roll_for_player(next));
    });
}

Step GeneralaSession::note_roll(const Dice& dice) {
    Dice all = dice;
    if (dice.size() < generala::dice_count) {
        for (const int face : game().kept().faces()) all.add(face);
    }
    return apply([&](GeneralaRecord& next) { return is_up_to_person(next) && next.game.roll(all); });
}

Step GeneralaSession::note_throw(const generala::Throw& thrown) {
    return apply([&](GeneralaRecord& next) { return is_up_to_person(next) && next.game.join_turn(thrown); });
}

Step GeneralaSession::choose(const generala::Choice& choice) {
    return apply([&](GeneralaRecord& next) {
        const auto* kept = std::get_if<Dice>(&choice);
        return kept != nullptr ? next.game.keep(*kept) : next.game.score(std::get<generala::Row>(choice));
    });
}

Step GeneralaSession::write(generala::Row row, int points) {
    return apply([&](GeneralaRecord& next) { return next.table.real_dice && next.game.write(row, points); });
}

Step GeneralaSession::correct(int player, generala::Row row, generala::Row new_row, int points) {
    // A Generala Real may have written over an earlier G, so the last such turn is the one on the sheet.
    const std::vector<generala::Turn>& turns = game().turns();
    int turn = static_cast<int>(turns.size()) - 1;
    while (turn >= 0 && (turns[turn].player != player || turns[turn].row != row)) --turn;
    return apply(
        [&](GeneralaRecord& next) { return next.table.real_dice && next.game.correct(turn, new_row, points); });
}

Step GeneralaSession::undo() { return apply(take_back); }

Step GeneralaSession::resign() {
    return apply([](GeneralaRecord& next) { return !next.is_over() && !std::exchange(next.resigned, true); });
}

Step GeneralaSession::set_tutor(bool is_on) {
    return apply([&](GeneralaRecord& next) { return std::exchange(next.table.tutor, is_on) != is_on; });
}

bool GeneralaSession::computer_needs_table() const {
    return generala::needs_table(seat().level, game().sheet().players());
}

generala::Choice GeneralaSession::computer_choice(GeneralaAdviser& adviser, const std::stop_token& stop) const {
    const auto table = computer_needs_table() ? std::optional(adviser.table_for(game().sheet(), stop)) : std::nullopt;
    Random slips = random_for(Purpose::slips, record());
    return generala::choose(seat().level, game().sheet(), game().thrown(), slips, table ? &*table : nullptr);
}

void GeneralaSession::save_again() {
    const Uninterrupted game_and_sheet;
    if (is_unsaved() && saved_.store(record()) == Step::overtaken) sheet_writer_.expect(game().sheet());
    if (sheet_writer_.is_behind()) sheet_writer_.save(game().sheet());
}

void GeneralaSession::reload() {
    if (saved_.reload()) sheet_writer_.expect(game().sheet());
}

void GeneralaSession::erase() const {
    if (!saved_.discard()) throw Failure("delete.moved_on", {});
    if (record().is_over()) forget_lessons(saved_.dir(), generala_folder(saved_.dir()), id());
}

void GeneralaSession::discard_if_undecided() {
    if (id() != 0 && record().has_no_decision()) saved_.dir().attempt([&] { std::ignore = saved_.discard(); });
}

Step GeneralaSession::apply(const std::function<bool(GeneralaRecord&)>& change) {
    GeneralaRecord next = record();
    if (!change(next) || (record().resigned && next.resigned)) return Step::refused;
    const bool was_over = record().is_over();
    const bool changes_sheet = next.game.sheet() != game().sheet();
    const Uninterrupted game_and_sheet;
    if (saved_.store(std::move(next)) == Step::overtaken) {
        sheet_writer_.expect(game().sheet());
        return Step::overtaken;
    }
    if (changes_sheet) sheet_writer_.save(game().sheet());
    if (was_over) forget_lessons(saved_.dir(), generala_folder(saved_.dir()), id());
    return Step::done;
}

}  // namespace sobremesa::sessions
