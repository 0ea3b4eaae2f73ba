// Adding one data directory to another. Every part of it keeps the later of two values, or all that either has, so the
// result depends neither on the order in which directories arrive nor on how often they do. docs/files.md has the
// rules.
#pragma once

#include <vector>

#include "base/progress.hpp"
#include "storage/names.hpp"

namespace sobremesa::storage {

/// A game of theirs that has another number here.
struct Renumbered {
    Path shelf;  ///< Its folder in our directory.
    int from = 0;
    int to = 0;
};

/// What a merge has done to our directory.
struct Merged {
    int games_added = 0;
    int games_changed = 0;    ///< Their copy has taken the place of ours.
    int games_deleted = 0;    ///< They had deleted them.
    int games_left_out = 0;   ///< We had deleted them.
    int games_backed_up = 0;  ///< Of those changed or deleted, the ones in which our copy had moves that theirs lacks.
    int games_kept = 0;       ///< Our copy stays, and theirs, which has other moves, is backed up.
    int results_added = 0;    ///< Lines of results files.
    int results_removed = 0;
    int notebooks = 0;                   ///< Those with news of puzzles, mistakes, the course or the level.
    int boards = 0;                      ///< Players whose board has changed, or who are new.
    int rules = 0;                       ///< Sets of house rules.
    std::vector<std::string> redefined;  ///< The names of ours that now stand for their rules.
    std::vector<NameChange> names;
    int classes = 0;   ///< Homework and competitions that are new, or have news.
    int sheets = 0;    ///< 1 if their jugadas.csv is now ours, or among our backups.
    int failures = 0;  ///< What could not be read or stored. Each has had its warning.
    std::vector<Renumbered> renumbered;
};

/// Adds to `ours` all that `theirs` has, which is left as it is.
Merged merge_into(const DataDir& ours, const Path& theirs, const Progress& progress = {});

/// Gives the games, results and files of each name that has been changed to the name that it has now.
void follow_names(const DataDir& dir);

}  // namespace sobremesa::storage
