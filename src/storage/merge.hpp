// Adding one data directory to another, so that no game is lost and none counts twice.
#pragma once

#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// What a merge has added.
struct Merged {
    int games = 0;    ///< Saved games that are new, or that have come further.
    int results = 0;  ///< Lines of results files.
};

/// Adds to `ours` the games, results and notes of `theirs` that it lacks. Doing it again adds nothing. Settings that
/// both have stay ours, and a file of theirs that cannot be read is left out, with a warning.
Merged merge_into(const DataDir& ours, const DataDir& theirs);

}  // namespace sobremesa::storage
