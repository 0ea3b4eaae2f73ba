// A shared game on the shelf of its kind. While it goes on, at most its number is kept there; once it is over it lies
// there as any finished game, and its id sees to it that it does so once.
#pragma once

#include <optional>
#include <string>

#include "storage/game_shelf.hpp"

namespace sobremesa::storage {

/// Takes a game off its shelf, and keeps its number for the shared game `id`. Returns false if it has just changed.
[[nodiscard]] bool keep_number_for(const DataDir& dir, const GameShelf& shelf, const ShelvedGame& saved,
                                   const std::string& id);

/// The id of the game that has a number or for which it is kept; empty if there is none.
[[nodiscard]] std::string id_at(const GameShelf& shelf, int number);

/// Stores the `text` of a finished shared game, unless the shelf has it. Returns its number, or nothing if somebody has
/// deleted it from there.
[[nodiscard]] std::optional<int> file_once(const DataDir& dir, const GameShelf& shelf, const std::string& id,
                                           const std::string& text,
                                           const GameShelf::BeforeFinishing& before_finishing = {});

}  // namespace sobremesa::storage
