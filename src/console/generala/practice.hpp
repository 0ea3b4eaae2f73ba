// The word `practicar` in Generala.
#pragma once

#include "console/dialog.hpp"
#include "sessions/generala/adviser.hpp"

namespace sobremesa::console {

/// Sets one exercise after another, until the player types `menu`.
void practise_generala(Dialog& dialog, sessions::GeneralaAdviser& adviser);

}  // namespace sobremesa::console
