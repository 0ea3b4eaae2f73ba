// A game of Conecta 4 being played: whose turn it is, the computer's reply, undo, and saving after every move.
#pragma once

#include <functional>
#include <stop_token>

#include "connect4/engine/engine.hpp"
#include "sessions/connect4/ladder.hpp"
#include "sessions/saved_game.hpp"
#include "storage/connect4/record.hpp"
#include "storage/shared/shared_game.hpp"

namespace sobremesa::sessions {

/// One game.
class Connect4Session : public SavedGame<storage::Connect4Record> {
public:
    /// A game that stands at `record`. One that is new, and so has no `saved`, is first saved with its first move.
    Connect4Session(const storage::DataDir& dir, storage::Nick nick, storage::Connect4Record record,
                    storage::ShelvedGame saved = {});
    /// A shared game at its `opening`, whose computer's choices follow from `seed`. Throws a Failure if that is none.
    Connect4Session(const storage::DataDir& dir, const storage::SharedGame& shared, std::uint64_t seed);

    /// The owner of its shelf, who plays X.
    [[nodiscard]] const storage::Nick& nick() const { return nick_; }
    /// Whether the game has ended, on the board or by resignation.
    [[nodiscard]] bool is_over() const { return record().is_over(); }
    /// Whether X is to move.
    [[nodiscard]] bool is_own_turn() const;
    /// Whether the computer is to move.
    [[nodiscard]] bool waits_for_computer() const;
    /// Whether a person has made a move that could be taken back.
    [[nodiscard]] bool can_undo() const;
    /// Whether that move is one of X's.
    [[nodiscard]] bool is_own_undo() const { return record().level != storage::person || !is_own_turn(); }
    /// Whether the computer may take more than a few milliseconds over a move.
    [[nodiscard]] bool computer_thinks_long() const;
    /// What the game did to the player's rating; nothing unless it has counted for it.
    [[nodiscard]] std::optional<RatingChange> rating_change() const;

    /// The column that the computer chooses now. But for level 5, it follows from the seed and the moves alone.
    [[nodiscard]] int computer_choice(connect4::Engine& engine, const std::stop_token& stop = {},
                                      std::chrono::milliseconds time = connect4::default_thinking_time) const;

    /// Drops a disc for whoever is to move. If that ends the game, it is counted.
    Step play(int column);
    /// Takes back a person's last move, and the computer's reply to it. That makes the game practice.
    Step undo();
    /// Ends the game against the nick's owner if `is_own`, or else against the person who plays O.
    Step resign(bool is_own);
    /// Ends the game against the player to move.
    Step resign() { return resign(is_own_turn()); }
    /// Makes the game practice, so that the player may be helped, from now on by the tutor too if `with_tutor`.
    Step accept_help(bool with_tutor = false);
    /// Names the person who plays O in a game that goes on, unless that is the name of X.
    void name_rival(const std::string& name);
    /// Silences the tutor. The game stays practice.
    Step turn_tutor_off();

    /// Tries again to save the game, if it `is_unsaved`.
    void save_again();
    /// Takes the stored game, if somebody else has changed it. Throws a Failure if it cannot be read.
    void reload();
    /// Throws a Failure if the game is a ranked result, which cannot be deleted.
    void require_erasable() const;
    /// Deletes the game and all that it counted for. Throws a Failure if it may not, or the game has moved on.
    void erase() const;

    // What a shared game needs is in shared.cpp. `service::Game` describes these.

    [[nodiscard]] storage::Json opening(bool is_rematch) const;
    [[nodiscard]] std::vector<std::string> steps() const;
    [[nodiscard]] static Travel travel_of(std::string_view step);
    [[nodiscard]] bool replay(std::string_view step, int seat);
    void introduce(int seat, const std::string& name);
    /// Puts a finished shared game in the history of whoever has a seat, once and with that player as X. Gives them and
    /// its number there, unless it has been deleted.
    [[nodiscard]] std::optional<std::pair<storage::Nick, int>> file(const storage::Identity& identity, int seat) const;

private:
    /// How many moves are left after an undo; fewer than the given moves if there is nothing to undo.
    [[nodiscard]] int moves_after_undo() const;
    /// Applies `change` to a copy of the record, saves the copy and takes it as the game.
    Step apply(const std::function<void(storage::Connect4Record&)>& change);

    storage::Nick nick_;
};

}  // namespace sobremesa::sessions
