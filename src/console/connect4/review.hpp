// The review of a game of Conecta 4, as text.
#pragma once

#include "console/screen.hpp"
#include "sessions/connect4/coach.hpp"

namespace sobremesa::console {

/// Prints the moments that decided the game, each with its board, then its chart, and then each move's grade.
void print_review(const Screen& screen, const sessions::Connect4Review& review, int first_column = 0);

}  // namespace sobremesa::console
