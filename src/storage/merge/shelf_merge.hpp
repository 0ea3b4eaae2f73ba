// Adding the games and the notebook of one shelf to another. Their numbers differ, so games go by their identities.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "storage/merge/game_copy.hpp"
#include "storage/merge/merge.hpp"
#include "storage/notebook.hpp"

namespace sobremesa::storage {

/// Which reviews of two notebooks are of the games that our shelf holds after a merge.
struct ReviewedGames {
    std::set<int> outdated;     ///< Our numbers under which another copy now lies.
    std::map<int, int> theirs;  ///< Our number for each of theirs that is the copy which we keep.
};

/// Adds to `ours` their puzzles, course, mistakes and rated games, and takes their level if they chose it later. The
/// board goes with the player's configuration, and is left alone.
void merge_notebooks(Notebook& ours, const Notebook& theirs, const ReviewedGames& games);

/// A merge under way.
struct Merging {
    DataDir ours;
    DataDir theirs;
    Merged& merged;
    /// Is called as each of their games is read, and again as it is merged.
    std::function<void()> advance = [] {};
};

/// Describes a saved game. Throws a Failure if it cannot be read.
using CopyReader = std::function<GameCopy(const ShelvedGame&)>;

/// The games of a shelf that can be read, deleted ones too.
struct ShelfContent {
    std::vector<GameCopy> games;
    bool is_whole = true;  ///< Every one could be.
};

/// What two shelves held, and what ours does now.
struct MergedShelf {
    ShelfContent ours;
    ShelfContent theirs;
    std::vector<GameCopy> games;
    std::map<int, int> numbers;  ///< The number that each of their games has here.
    bool has_changed = false;
    std::optional<int> new_last;  ///< The game that ended last, if that is news.
};

/// Keeps on the shelf in our `folder` the copy that prevails of each game of both shelves, and merges their notebooks.
MergedShelf merge_shelves(const Merging& merging, const WriteAccess& access, const Path& folder,
                          const std::optional<Path>& their_folder, const CopyReader& read);

}  // namespace sobremesa::storage
