// The review of a game of Conecta 4, as text.
#pragma once

#include "console/screen.hpp"
#include "sessions/connect4/coach.hpp"

namespace sobremesa::console {

/// Reviews a game, and prints its summary, the moments that decided it, its chart and each move's grade. A person at a
/// terminal is shown a first result at once, and then a page at a time.
void show_review(const Screen& screen, const sessions::GameToReview& game, int first_column = 0);

}  // namespace sobremesa::console
