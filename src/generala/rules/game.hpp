// A game of Generala in progress: the finished turns and the one being played. It is told what the dice showed.
//
//     Game game;
//     game.roll(*parse_dice("22556"));
//     game.keep(*parse_dice("2255"));
//     game.roll(*parse_dice("22555"));
//     game.score(Row::full);  // 30 points, and it is player 1's turn.
#pragma once

#include <vector>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// What the game waits for.
enum class Phase {
    roll,  ///< Dice to be rolled.
    keep,  ///< The player to choose which dice to keep, or a row.
    row,   ///< The player to choose a row.
    over,  ///< Nothing: `Sheet::winners` has the result.
};

/// A game, which player 0 begins. Each step returns false, and changes nothing, if the rules forbid it now.
class Game {
public:
    /// A game before its first roll. Throws std::invalid_argument unless it has 1 to `max_players` players.
    explicit Game(Rules rules = {}, int players = 2) : sheet_(rules, players) {}

    /// The scores so far.
    [[nodiscard]] const Sheet& sheet() const { return sheet_; }
    /// The finished turns, in order.
    [[nodiscard]] const std::vector<Turn>& turns() const { return turns_; }
    /// The round being played, counted from 1.
    [[nodiscard]] int round() const { return static_cast<int>(turns().size()) / sheet().players() + 1; }
    /// The rolls and keeps of the turn being played.
    [[nodiscard]] const Turn& current() const { return current_; }
    /// Whose turn it is.
    [[nodiscard]] int player() const { return current_.player; }
    /// What the game waits for.
    [[nodiscard]] Phase phase() const;
    /// The dice on the table. The turn must have had a roll.
    [[nodiscard]] Throw thrown() const;
    /// The dice set aside for the roll that the game waits for.
    [[nodiscard]] Dice kept() const { return current_.keeps.empty() ? Dice{} : current_.keeps.back(); }
    /// How many rolls of this turn went unrecorded before `join_turn`.
    [[nodiscard]] int unseen_rolls() const { return unseen_rolls_; }

    /// Records a roll that left these five dice, the kept ones among them. A winning Real is scored at once.
    bool roll(const Dice& dice);
    /// Starts a turn at any of its rolls, when nobody noted the earlier ones.
    bool join_turn(const Throw& thrown);
    /// Sets dice aside for the next roll. Keeping all five ends the rolling.
    bool keep(const Dice& dice);
    /// Scores the dice on the table in an open row, and passes the turn.
    bool score(Row row);
    /// Ends the turn with a score whose dice were not recorded.
    bool write(Row row, int points);
    /// Changes what `turns()[turn]` wrote, and no other cell. It forgets the dice of that turn, those of a later one
    /// that would now score otherwise, and those on the table if the change ends the game.
    bool correct(int turn, Row row, int points);
    /// Takes back the last roll, keep or score.
    bool undo();

    bool operator==(const Game&) const = default;

private:
    /// Whether dice could give the player these points in this row now.
    [[nodiscard]] bool can_write(Row row, int points) const;
    /// Writes the cell and starts the next player's turn.
    void finish_turn(Row row, int points);
    /// Opens the last finished turn again, with the dice that it had.
    void reopen_last_turn();

    Sheet sheet_;
    std::vector<Turn> turns_;
    Turn current_;
    int unseen_rolls_ = 0;
    bool standing_ = false;  ///< The player kept all five dice.
};

}  // namespace sobremesa::generala
