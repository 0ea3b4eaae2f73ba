// Carrying a finished game of Conecta 4 into the brief's files exactly once, wherever the program may die.
//
// 1. A marker for the game is made in `.sobremesa/pending`.
// 2. The game is saved as finished.
// 3. The last game and the ranking are written. Doing so twice does no harm.
// 4. The marker is filled with the player's results, the new one included, and renamed to be the results file.
//
// Step 4 counts the game and removes the marker in one atomic move. So a marker that is found later means that its game
// has not been counted: steps 3 and 4 are done then, or the marker is dropped if the game never reached step 2.
#pragma once

#include "players/data_dir.hpp"
#include "players/nick.hpp"

namespace sobremesa::players {

/// Step 1, for the player's game number `id`.
void mark_pending(const DataDir& dir, const WriteAccess& access, const Nick& nick, int id);

/// Steps 3 and 4 for every marker. What fails is a warning, and is tried again the next time.
void settle_pending(const DataDir& dir, const WriteAccess& access);

/// The same, before reading results. It takes the lock only if there is a marker.
void settle_pending(const DataDir& dir);

}  // namespace sobremesa::players
