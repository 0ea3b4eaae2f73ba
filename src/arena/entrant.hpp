// Who takes part in a match: our levels, the random player, and anybody's programs.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/program.hpp"

namespace sobremesa::arena {

/// The level of the player who picks any legal move.
inline constexpr int random_level = 0;

/// One PLAYER of the command line, or one submission of a class.
struct Entrant {
    std::string name;          ///< No other entrant of the match has it.
    int level = random_level;  ///< Unless it is a program.
    std::optional<Program> program;
    std::optional<int> rating;  ///< In place of a level, in a game that has a scale of ratings.

    /// Why it cannot play at all, if it cannot.
    [[nodiscard]] std::optional<Forfeit> trouble() const { return program ? program->trouble : std::nullopt; }
};

/// One of our levels, or the random player, under its usual name.
[[nodiscard]] Entrant built_in(int level);

/// The entrants that the words name: "level:3", "rating:800", "random", a file, a folder or a zip of submissions, or
/// else a command for the shell. The match's `outputs` are no part of any. `warn` hears of loose files that are
/// nobody's program. Throws a Failure for a level or a rating that there is not, or a file that cannot be read.
[[nodiscard]] std::vector<Entrant> entrants_named(std::span<const std::string> words, std::span<const Path> outputs,
                                                  const Warn& warn);

}  // namespace sobremesa::arena
