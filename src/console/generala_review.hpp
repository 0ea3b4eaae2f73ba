// Looking back at games of Generala: the list of them, a replay and a review.
#pragma once

#include "console/dialog.hpp"
#include "sessions/generala_coach.hpp"

namespace sobremesa::console {

/// Lists every game but number `current` if that is untouched, and says whether each person is improving.
void print_generala_history(const Dialog& dialog, int current);

/// Shows a game turn by turn, waiting for a key after each.
void replay_generala(Dialog& dialog, const players::GeneralaRecord& record);

/// Prints the moments that decided the game, its chart, each decision's grade, and luck against skill.
void print_review(const Screen& screen, const players::GeneralaRecord& record, const sessions::GeneralaReview& review);

}  // namespace sobremesa::console
