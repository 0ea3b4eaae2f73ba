// Looking back at games of Generala: the list of them, a replay, and the standings.
#pragma once

#include <optional>
#include <vector>

#include "console/dialog.hpp"
#include "console/screen.hpp"
#include "sessions/generala/standings.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::console {

/// Lists the latest games, and says whether each person is improving; or else the games `before` one. Number `current`
/// is left out if it is untouched.
void print_generala_history(const Dialog& dialog, int current, std::optional<int> before);

/// Shows a game turn by turn, waiting for a key after each.
void replay_generala(Dialog& dialog, const storage::GeneralaRecord& record);

/// Prints a line for each of the first players, `most` of them if that is given, and who beats whom. If there are more,
/// it says the sentence `how_to_see_all`.
void print_standings(const Screen& screen, std::vector<sessions::GeneralaStanding> standings, std::optional<int> most,
                     const char* how_to_see_all);

}  // namespace sobremesa::console
