// Going through all the shelves of a directory, and through many games of a shelf.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "storage/game_shelf.hpp"

namespace sobremesa::storage {

/// The folders of all the shelves, of every kind of game.
[[nodiscard]] std::vector<Path> shelf_folders(const DataDir& dir);

/// Calls `visit` with each game whose number the shelf has just listed, unless it has gone since. A Failure in reading
/// or visiting one is a warning. Returns whether there was none.
bool for_each_game(const DataDir& dir, const GameShelf& shelf, std::span<const int> ids,
                   const std::function<void(const ShelvedGame&)>& visit);

}  // namespace sobremesa::storage
