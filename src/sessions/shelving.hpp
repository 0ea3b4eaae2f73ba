// Saving a game before its first move, so that it has a number by which several devices can find it.
#pragma once

#include "sessions/connect4/player.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::sessions {

/// Saves a new game of the player's, and returns its number. Throws a Failure if it cannot.
[[nodiscard]] int shelve(const Connect4Player& player, const storage::Connect4Record& record);

/// Saves a new game at this table, which may be under way or over, and returns its number. Throws a Failure if it
/// cannot.
[[nodiscard]] int shelve(const storage::DataDir& dir, const storage::TableSettings& table, std::uint64_t seed,
                         const generala::Game& game);

}  // namespace sobremesa::sessions
