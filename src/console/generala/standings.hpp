// The standings of Generala, as text.
#pragma once

#include <span>

#include "console/screen.hpp"
#include "sessions/generala/standings.hpp"

namespace sobremesa::console {

/// Prints a line for each player, and who beats whom.
void print_standings(const Screen& screen, std::span<const sessions::GeneralaStanding> standings);

}  // namespace sobremesa::console
