// The parts of Conecta 4's `GameKind`, which routes.cpp puts together.
#pragma once

#include "service/game_kind.hpp"

namespace sobremesa::service {

/// A saved game at a table. Seat 0 plays X, and is the nick's owner.
[[nodiscard]] std::unique_ptr<Game> connect4_game(Hall& hall, const TableName& name, const storage::ShelvedGame& saved);
/// A shared game at its opening.
[[nodiscard]] std::unique_ptr<Game> shared_connect4(Hall& hall, const storage::SharedGame& shared, std::uint64_t seed);
/// "conecta4/solve" and "conecta4/read".
[[nodiscard]] Routes connect4_position_routes();
/// The exercises and the course.
[[nodiscard]] Routes connect4_practice_routes();
/// Its homework and its competitions.
[[nodiscard]] Subject connect4_subject();
/// "Gana al nivel 5", and the explorer of openings.
[[nodiscard]] Routes connect4_path_routes();

}  // namespace sobremesa::service
