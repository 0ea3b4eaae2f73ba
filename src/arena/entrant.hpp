// Who takes part in a match: our levels, the random player, and anybody's programs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "base/os/child.hpp"

namespace sobremesa::arena {

/// The level of the player who picks any column.
inline constexpr int random_level = 0;

/// One PLAYER of the command line.
struct Entrant {
    std::string name;                   ///< No other entrant of the match has it.
    int level = random_level;           ///< Unless it is a program.
    std::optional<os::Launch> program;  ///< How to start it.
};

/// One of our levels, or the random player, under its usual name.
[[nodiscard]] Entrant built_in(int level);

/// The entrants that the words name: "level:3", "random", a program's file, a folder of them, or else a command for
/// the shell. `warn` hears of what a folder holds that cannot be run. Throws a Failure for a level that there is not.
[[nodiscard]] std::vector<Entrant> entrants_named(std::span<const std::string> words, const Warn& warn);

}  // namespace sobremesa::arena
