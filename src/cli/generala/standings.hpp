// The command that gives the standings of Generala.
#pragma once

#include "cli/invocation.hpp"

namespace sobremesa::cli {

/// Prints each player's line over the finished games, best first, and returns the exit status.
int generala_standings(const Invocation& call, bool as_json);

}  // namespace sobremesa::cli
