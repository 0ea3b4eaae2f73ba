// The parts of Generala's `GameKind`, which routes.cpp puts together, and the adviser that they share.
#pragma once

#include "service/game_kind.hpp"
#include "sessions/generala/adviser.hpp"

namespace sobremesa::service {

/// The hall's one adviser, whose tables all games share.
[[nodiscard]] sessions::GeneralaAdviser& adviser_in(Hall& hall);
/// A saved game at a table, with the program's dice or with real ones.
[[nodiscard]] std::unique_ptr<Game> generala_game(Hall& hall, const TableName& name, const storage::ShelvedGame& saved);
/// A shared game at its opening.
[[nodiscard]] std::unique_ptr<Game> shared_generala(Hall& hall, const storage::SharedGame& shared, std::uint64_t seed);
/// The exercises.
[[nodiscard]] Routes generala_practice_routes();
/// Its homework and its competitions.
[[nodiscard]] Subject generala_subject();
/// The puzzle of the day and the course.
[[nodiscard]] Routes generala_task_routes();

}  // namespace sobremesa::service
