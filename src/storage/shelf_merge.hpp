// Adding the games of one shelf to another. Numbers differ between shelves, so a game is known by when it started, its
// seed and its moves.
#pragma once

#include <functional>
#include <vector>

#include "storage/game_shelf.hpp"

namespace sobremesa::storage {

/// Whether a saved game is over. Throws a Failure if it cannot be read.
using IsOver = std::function<bool(const ShelvedGame&)>;

/// Stores in `folder` each game of `their_folder` that is new there, or that has come further than its unfinished
/// copy, with what the notebook says of it. Returns those games, as they are now stored.
std::vector<ShelvedGame> merge_shelves(const DataDir& dir, const Path& folder, const Path& their_folder,
                                       const IsOver& is_over);

}  // namespace sobremesa::storage
