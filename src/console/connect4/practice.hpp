// The word `practicar` in Conecta 4.
#pragma once

#include "console/dialog.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::console {

/// Sets one exercise after another, until the player types `menu`.
void practise_connect4(Dialog& dialog, const sessions::Connect4Player& player);

}  // namespace sobremesa::console
