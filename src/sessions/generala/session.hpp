// A game of Generala being played: its dice, the computer's turns, undo, and saving after every step.
#pragma once

#include <functional>

#include "generala/solver/choice.hpp"
#include "sessions/generala/adviser.hpp"
#include "sessions/saved_game.hpp"
#include "storage/generala/record.hpp"
#include "storage/generala/sheet_writer.hpp"

namespace sobremesa::sessions {

/// One game.
class GeneralaSession {
public:
    /// A new game, before its first roll.
    GeneralaSession(const storage::DataDir& dir, const storage::TableSettings& table, std::uint64_t seed);
    /// A saved game, where it was left. Throws a Failure if it cannot be read.
    GeneralaSession(const storage::DataDir& dir, const storage::ShelvedGame& saved);

    /// The game's number in the history; 0 until it has been saved.
    [[nodiscard]] int id() const { return saved_.id(); }
    /// The game and its settings.
    [[nodiscard]] const storage::GeneralaRecord& record() const { return saved_.record(); }
    /// The sheet and the turn being played.
    [[nodiscard]] const generala::Game& game() const { return record().game; }
    /// Who is to move.
    [[nodiscard]] const storage::Seat& seat() const { return record().table.seats[game().player()]; }
    /// Whether the last attempt to save it failed.
    [[nodiscard]] bool is_unsaved() const { return saved_.is_unsaved(); }
    /// The player whose word or choice an undo would take back; nothing if there is none.
    [[nodiscard]] std::optional<int> who_would_undo() const;
    /// Whether a person has to say or choose something now.
    [[nodiscard]] bool waits_for_person() const;

    /// Rolls the dice that are not kept. What comes up depends only on the seed, the turn and the roll's number,
    /// so neither quitting nor undoing buys other dice.
    Step roll();
    /// Keeps fewer than five dice and, unless a person rolls real ones, rolls the others, in one save.
    Step reroll(const generala::Dice& kept);
    /// Notes a roll of real dice: all five as they lie, or just those that were rolled again.
    Step note_roll(const generala::Dice& dice);
    /// Notes real dice at a later roll, without the earlier ones.
    Step note_throw(const generala::Throw& thrown);
    /// Keeps dice (all five ends the rolling), or scores a row.
    Step choose(const generala::Choice& choice);
    /// Ends a turn of real dice with just its row and points.
    Step write(generala::Row row, int points);
    /// With real dice, changes what a player wrote in `row` to `points` in `new_row`.
    Step correct(int player, generala::Row row, generala::Row new_row, int points);
    /// Goes back to the last thing that a person said or chose.
    Step undo();
    /// Ends the game against the player to move.
    Step resign();
    /// Turns the tutor on or off.
    Step set_tutor(bool is_on);

    /// Whether the computer, which is to move, chooses by a solved table.
    [[nodiscard]] bool computer_needs_table() const;
    /// What it does with its throw. Throws a Failure if it is told to `stop` while the adviser computes that table.
    [[nodiscard]] generala::Choice computer_choice(GeneralaAdviser& adviser, const std::stop_token& stop = {}) const;

    /// Tries again to save the game and jugadas.csv, if the last attempt failed.
    void save_again();
    /// Takes the stored game, if somebody else has changed it. Throws a Failure if it cannot be read.
    void reload();
    /// Deletes the game. Throws a Failure if it has moved on.
    void erase() const;
    /// Deletes the game from the history if nobody has decided anything in it.
    void discard_if_undecided();

private:
    /// Applies `change` to a copy of the record and, if it returns true, saves the copy and takes it as the game.
    Step apply(const std::function<bool(storage::GeneralaRecord&)>& change);

    SavedGame<storage::GeneralaRecord> saved_;
    storage::SheetWriter sheet_writer_;
};

}  // namespace sobremesa::sessions
