// The file of `match --checkpoint`, in either game: the games so far, the programs that played them, and under which
// settings.
#pragma once

#include <functional>
#include <map>

#include "arena/schedule.hpp"
#include "base/files.hpp"
#include "storage/json.hpp"

namespace sobremesa::arena {

/// A game that has ended, with its course as a text that only its own kind reads.
struct KeptGame : Outcome {
    std::string course;
};

/// How a game's matches are kept.
struct MatchFormat {
    /// What a game depends on, under the names of their options. One of them is the `seed`.
    storage::Json settings;
    storage::Json assumed;  ///< Those that an earlier version did not store.
    /// Gives a game that has been read its winner, and returns whether it makes sense.
    std::function<bool(KeptGame&)> settle;
};

/// What a checkpoint keeps.
struct MatchRecord {
    MatchFormat format;
    storage::Json limits;                             ///< What only a forfeit depends on.
    std::map<std::string, std::string> fingerprints;  ///< Of each program, by its name.
    std::map<Pairing, KeptGame> games;

    /// Makes the games those of these prepared entrants: a program that has changed loses its games, and one that has
    /// only another name keeps them. `warn` hears of the first.
    void admit(std::span<const Entrant> entrants, const Warn& warn);
};

/// Stores a record.
void write_match_file(const Path& file, const MatchRecord& record);

/// Fills in the games and the programs of a `record` that has its settings, unless the file is missing or empty. The
/// file's seed replaces its own unless `keeps_seed`. Forfeits under other limits are left out, to be played again.
/// Throws a Failure if the file is damaged or something else, or if its games were played under other settings.
void read_match_file(const Path& file, MatchRecord& record, bool keeps_seed);

}  // namespace sobremesa::arena
