// Generala in a checkpoint.
#pragma once

#include "arena/generala/match.hpp"
#include "arena/match_file.hpp"

namespace sobremesa::arena {

/// How a match with these settings is kept.
[[nodiscard]] MatchFormat format_of(const GeneralaSettings& settings);
/// A game as it is kept.
[[nodiscard]] KeptGame kept_form(const GeneralaGame& game);
/// The games that were kept so.
[[nodiscard]] std::vector<GeneralaGame> generala_games(std::span<const KeptGame> kept);

}  // namespace sobremesa::arena
