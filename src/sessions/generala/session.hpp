// A game of Generala being played: it is saved, and jugadas.csv is written, after every step.
#pragma once

#include "sessions/generala/action.hpp"
#include "sessions/generala/adviser.hpp"
#include "sessions/saved_game.hpp"
#include "storage/generala/sheet_writer.hpp"
#include "storage/shared/shared_game.hpp"

namespace sobremesa::sessions {

/// One game.
class GeneralaSession : public SavedGame<storage::GeneralaRecord> {
public:
    /// A new game, which is first saved at its next step. It is admitted as `admit` says.
    GeneralaSession(const storage::DataDir& dir, const storage::GeneralaRecord& record);
    /// A saved game, where it was left. Throws a Failure if it cannot be read.
    GeneralaSession(const storage::DataDir& dir, const storage::ShelvedGame& saved);
    /// A shared game at its `opening`, whose dice follow from `seed`. Throws a Failure if that is none.
    GeneralaSession(const storage::DataDir& dir, const storage::SharedGame& shared, std::uint64_t seed);

    /// The sheet and the turn being played.
    [[nodiscard]] const generala::Game& game() const { return record().game(); }
    /// Who is to move.
    [[nodiscard]] const storage::Seat& seat() const { return record().table.seats[game().player()]; }
    /// Whether more than one browser holds a seat at it.
    [[nodiscard]] bool is_on_several_devices() const;

    /// Does it, and saves the game. Throws a Failure that says why, if it is refused.
    Step play(GeneralaAction action);
    /// Comes before a hint: against the computer, that makes the game practice.
    Step accept_help();
    /// Turns the tutor on or off.
    Step set_tutor(bool is_on);
    /// Names the person at a seat of a game that goes on, unless they have a name, or somebody else has this one.
    void name_seat(int place, const std::string& typed);

    /// Whether the computer is to move.
    [[nodiscard]] bool waits_for_computer() const { return !record().is_over() && seat().level != storage::person; }
    /// Whether its next step would wait for the adviser to compute a table.
    [[nodiscard]] bool computer_would_wait(GeneralaAdviser& adviser) const;
    /// That step: a roll, or a choice about its throw. Throws a Failure if it is told to `stop` while it waits.
    [[nodiscard]] GeneralaAction computer_step(GeneralaAdviser& adviser, const std::stop_token& stop = {}) const;

    /// Tries again to save the game and jugadas.csv, if the last attempt failed.
    void save_again();
    /// Takes the stored game, if somebody else has changed it. Throws a Failure if it cannot be read.
    void reload();
    /// Deletes the game, if it was ever saved. Throws a Failure if it has moved on.
    void erase() const;
    /// Deletes the game from the history if nobody has decided anything in it.
    void discard_if_undecided();

    // What a shared game needs is in shared.cpp. `service::Game` describes these.

    [[nodiscard]] storage::Json opening(bool is_rematch) const;
    [[nodiscard]] std::vector<std::string> steps() const;
    [[nodiscard]] static Travel travel_of(std::string_view step);
    [[nodiscard]] bool replay(std::string_view step, int seat);
    void introduce(int seat, const std::string& name);
    /// Puts a finished shared game in the history, once, and gives its number there unless it has been deleted.
    [[nodiscard]] std::optional<int> file(const storage::Identity& identity, bool had_hints) const;

private:
    /// Saves `next`, and takes it as the game.
    Step store(storage::GeneralaRecord next);

    std::optional<storage::SheetWriter> sheet_writer_;  ///< A shared game has none.
};

}  // namespace sobremesa::sessions
