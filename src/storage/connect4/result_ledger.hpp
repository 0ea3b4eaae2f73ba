// Carrying a finished game of Conecta 4 into the brief's files exactly once, wherever the program may die.
//
// 1. A marker for the game is made in `.sobremesa/pending`.
// 2. The game is saved as finished.
// 3. The last game, and the ranking or the player's rating, are written.
// 4. The marker is filled with the player's results, the new one included, and renamed to be the results file. For a
//    practice game, that is the file of practice totals.
//
// Step 4 counts the game and removes the marker in one atomic move. So a marker that is found later means that its game
// has not been counted: steps 3 and 4 are done then, or the marker is dropped if the game never reached step 2. A
// marker that is not empty is past writing the last game, which by now may be a later one.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "storage/connect4/record.hpp"
#include "storage/connect4/results_file.hpp"
#include "storage/data_dir.hpp"
#include "storage/nick.hpp"

namespace sobremesa::storage {

/// The results of practice games, by the rival's level or under `rated_rivals`.
using PracticeTotals = std::map<int, Tally>;

/// practice.json, in a player's private `folder`. It holds the totals of practice games, as the results file holds the
/// ranked ones.
[[nodiscard]] Path practice_file(const Path& folder);

/// The totals as the text of their file.
[[nodiscard]] std::string to_text(const PracticeTotals& totals);

/// The totals in a player's private `folder`. Nothing if the file is missing or, with a warning, damaged. Throws a
/// Failure if it cannot be read, or is from a later version.
[[nodiscard]] std::optional<PracticeTotals> read_practice(const DataDir& dir, const Path& folder);

/// Step 1, for the player's game number `id`.
void mark_pending(const DataDir& dir, const WriteAccess& access, const Nick& nick, int id);

/// Steps 3 and 4 for every marker. What fails is a warning, and is tried again the next time. It takes the directory's
/// lock only if there is a marker.
void settle_pending(const DataDir& dir);

/// The same, if one of the markers is of a player's private `folder`. So in a classroom nobody queues for the lock
/// because somebody else's game has just ended.
void settle_pending_of(const DataDir& dir, const Path& folder);

/// Counts the practice games in a player's private `folder` anew, after they have changed.
void recount_practice(const DataDir& dir, const WriteAccess& access, const Path& folder);

/// Has `discard` delete a finished practice game of that folder, and takes it out of the totals without reading the
/// others.
void uncount_practice(const DataDir& dir, const WriteAccess& access, const Path& folder,
                      const Numbered<Connect4Record>& game, const std::function<void()>& discard);

/// Whether game `id` of a player's private `folder` has a marker, and so is not in their results yet.
[[nodiscard]] bool is_pending(const DataDir& dir, const Path& folder, int id);

/// The practice games that have been counted for the owner of a private `folder`. If the file of totals is missing or
/// damaged, they are counted anew from the saved games. Throws a Failure if that file cannot be used.
[[nodiscard]] PracticeTotals counted_practice(const DataDir& dir, const Path& folder);

}  // namespace sobremesa::storage
