// Looking back at games of Conecta 4: the list of them, and a replay.
#pragma once

#include "console/dialog.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::console {

/// Lists the player's latest games, and says whether the player is improving; or else the games `before` one.
void print_connect4_history(const Screen& screen, const sessions::Connect4Player& player, std::optional<int> before);

/// Shows a game disc by disc on its own board, waiting for a key after each.
void replay_connect4(Dialog& dialog, const storage::Replay& game);

}  // namespace sobremesa::console
