// The commands that run other people's programs.
#pragma once

#include "cli/command.hpp"

namespace sobremesa::cli {

/// Adds `match`, a round robin, under `conecta4`.
void add_match_command(const Command& game);
/// Adds `versus`, a person's game against a program.
void add_versus_command(const Command& game);

}  // namespace sobremesa::cli
