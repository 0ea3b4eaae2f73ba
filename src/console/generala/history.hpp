// Looking back at games of Generala: the list of them, and a replay.
#pragma once

#include "console/dialog.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::console {

/// Lists every game but number `current` if that is untouched, and says whether each person is improving.
void print_generala_history(const Dialog& dialog, int current);

/// Shows a game turn by turn, waiting for a key after each.
void replay_generala(Dialog& dialog, const storage::GeneralaRecord& record);

}  // namespace sobremesa::console
