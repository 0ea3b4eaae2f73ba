// What becomes of a player's move in a saved game.
#pragma once

namespace sobremesa::sessions {

/// How a move fared.
enum class Step {
    done,
    refused,    ///< The rules forbid it, and nothing changed.
    overtaken,  ///< The game had moved on elsewhere. The move is dropped, and the session now holds the newer game.
};

}  // namespace sobremesa::sessions
