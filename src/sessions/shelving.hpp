// Saving a game before its first move, so that it has a number by which several devices can find it.
#pragma once

#include "players/generala_record.hpp"
#include "sessions/connect4_player.hpp"

namespace sobremesa::sessions {

/// Saves a new game of the player's, and returns its number. Throws a Failure if it cannot.
[[nodiscard]] int shelve(const Connect4Player& player, const players::Connect4Record& record);

/// The column of the player who had the sheet's first turn. Throws a Failure if no game reaches that sheet.
[[nodiscard]] int who_began(const generala::Sheet& sheet);

/// Saves a new game at this table, and returns its number. With a `sheet`, finished or not, the game stands at it,
/// under its rules and with a seat for each column. A saved game begins at its first seat, so seats and columns turn
/// round until `who_began` is first. Throws a Failure if no game reaches that sheet, or if it cannot be saved.
[[nodiscard]] int shelve(const players::DataDir& dir, players::TableSettings table, std::uint64_t seed,
                         const std::optional<generala::Sheet>& sheet);

}  // namespace sobremesa::sessions
