// A game of Conecta 4 being played: whose turn it is, the computer's reply, undo, and saving after every move.
#pragma once

#include <functional>
#include <stop_token>

#include "connect4/engine/engine.hpp"
#include "sessions/step.hpp"
#include "storage/connect4/record.hpp"

namespace sobremesa::sessions {

/// One game. A save that fails is a warning: the game goes on, and the next move saves all of it.
class Connect4Session {
public:
    /// A game that stands at `record`. One that is new, and so has no `saved`, is first saved with its first move.
    Connect4Session(storage::DataDir dir, storage::Nick nick, storage::Connect4Record record,
                    storage::ShelvedGame saved = {});

    /// The game's number in the history; 0 until it has been saved.
    [[nodiscard]] int id() const { return saved_.id; }
    /// The game and its settings.
    [[nodiscard]] const storage::Connect4Record& record() const { return record_; }
    /// Whether the game has ended, on the board or by resignation.
    [[nodiscard]] bool is_over() const { return record_.result().has_value(); }
    /// Whether the last attempt to save it failed.
    [[nodiscard]] bool is_unsaved() const { return is_unsaved_; }
    /// Whether X is to move.
    [[nodiscard]] bool is_own_turn() const;
    /// Whether the computer is to move.
    [[nodiscard]] bool waits_for_computer() const;
    /// Whether a person has made a move that could be taken back.
    [[nodiscard]] bool can_undo() const;
    /// Whether that move is one of X's.
    [[nodiscard]] bool is_own_undo() const { return record_.level != storage::person || !is_own_turn(); }

    /// The column that the computer chooses now. Below level 5 it follows from the seed and the moves alone.
    [[nodiscard]] int computer_choice(connect4::Engine& engine, const std::stop_token& stop = {},
                                      std::chrono::milliseconds time = connect4::default_thinking_time) const;

    /// Drops a disc for whoever is to move. If that ends the game, it is counted.
    Step play(int column);
    /// Takes back a person's last move, and the computer's reply to it. That makes the game practice.
    Step undo();
    /// Ends the game against the player to move.
    Step resign();
    /// Makes the game practice, so that the player may be helped, from now on by the tutor too if `with_tutor`.
    Step accept_help(bool with_tutor = false);
    /// Silences the tutor. The game stays practice.
    Step turn_tutor_off();

    /// Tries again to save the game, if it `is_unsaved`.
    void save_again();

private:
    /// How many moves are left after an undo; fewer than the given moves if there is nothing to undo.
    [[nodiscard]] int moves_after_undo() const;
    /// Applies `change` to a copy of the record, saves the copy and takes it as the game.
    Step apply(const std::function<void(storage::Connect4Record&)>& change);
    /// Stores `next`, or warns that it cannot. Returns false only if the stored game has changed meanwhile, and then
    /// takes that instead.
    bool save(const storage::Connect4Record& next);

    storage::DataDir dir_;
    storage::Nick nick_;
    storage::GameShelf shelf_;
    storage::Connect4Record record_;
    storage::ShelvedGame saved_;
    bool is_unsaved_ = false;
};

}  // namespace sobremesa::sessions
