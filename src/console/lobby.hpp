// The menu of games, shown when the program is run with no command.
#pragma once

#include "console/dialog.hpp"

namespace sobremesa::console {

/// Offers the games until the player leaves.
void run_lobby(Dialog& dialog);

}  // namespace sobremesa::console
