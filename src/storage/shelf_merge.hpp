// Adding the games of one shelf to another. Numbers differ between shelves, so a game is known by when it started, its
// seed and its moves.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "storage/game_shelf.hpp"

namespace sobremesa::storage {

/// Whether a saved game is over. Throws a Failure if it cannot be read.
using IsOver = std::function<bool(const ShelvedGame&)>;

/// The folders of one shelf, in each of the directories of a merge.
struct Shelves {
    Path ours;
    Path theirs;
    std::optional<Path> before;  ///< Has their notebook as it was when it was ours too, if it ever was.
};

/// What became of their games.
struct MergedShelf {
    std::vector<ShelvedGame> stored;  ///< Those that are new here, or have come further, as they are now stored.
    std::map<int, int> numbers;       ///< The number that each has here, by the one that it has there.
};

/// Stores on our shelf each game of theirs that is new here, or that has come further than its unfinished copy, and
/// adds their notebook to ours.
MergedShelf merge_shelves(const DataDir& dir, const Shelves& shelves, const IsOver& is_over);

}  // namespace sobremesa::storage
