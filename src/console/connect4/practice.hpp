// The words `practicar`, `problemas` and `curso` in Conecta 4.
#pragma once

#include "console/dialog.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::console {

/// Does what one of those words asks, and sets exercises until the player types `menu` or a lesson ends.
void practise_connect4(Dialog& dialog, const sessions::Connect4Player& player, const Command& command);

}  // namespace sobremesa::console
