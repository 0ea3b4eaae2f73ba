// The review of a game of Generala, as text.
#pragma once

#include "console/screen.hpp"
#include "sessions/generala/coach.hpp"

namespace sobremesa::console {

/// Prints the moments that decided the game, its chart, each decision's grade, and luck against skill.
void print_review(const Screen& screen, const storage::GeneralaRecord& record, const sessions::GeneralaReview& review);

}  // namespace sobremesa::console
