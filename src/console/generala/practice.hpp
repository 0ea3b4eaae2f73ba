// The word `practicar` in Generala.
#pragma once

#include "console/dialog.hpp"
#include "sessions/generala/adviser.hpp"

namespace sobremesa::console {

/// Sets one exercise after another for the person of that name, or else for the first at the latest table, until
/// they type `menu`.
void practise_generala(Dialog& dialog, sessions::GeneralaAdviser& adviser, std::string_view name);

}  // namespace sobremesa::console
