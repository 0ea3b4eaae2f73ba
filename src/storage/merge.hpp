// Adding one data directory to another, so that no game is lost and none counts twice.
#pragma once

#include <optional>
#include <vector>

#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// A game of theirs that has another number here.
struct Renumbered {
    Path shelf;  ///< Its folder in our directory.
    int from = 0;
    int to = 0;
};

/// What a merge has added.
struct Merged {
    int games = 0;    ///< Saved games that are new, or that have come further.
    int results = 0;  ///< Lines of results files.
    std::vector<Renumbered> renumbered;
};

/// Adds to `ours` the games, results and notes of `theirs` that it lacks. Doing it again adds nothing. Settings that
/// both have stay ours, and a file of theirs that cannot be read is left out, with a warning.
/// If the two were once one directory, `before` has the notebooks of that time, and what theirs have gained is added.
Merged merge_into(const DataDir& ours, const DataDir& theirs, const std::optional<Path>& before = {});

}  // namespace sobremesa::storage
