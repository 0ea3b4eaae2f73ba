// Conecta 4 in a checkpoint.
#pragma once

#include "arena/connect4/match.hpp"
#include "arena/match_file.hpp"

namespace sobremesa::arena {

/// How a match with these settings is kept.
[[nodiscard]] MatchFormat format_of(const Settings& settings);
/// A game as it is kept.
[[nodiscard]] KeptGame kept_form(const Game& game);
/// The games that were kept so.
[[nodiscard]] std::vector<Game> connect4_games(std::span<const KeptGame> kept);

}  // namespace sobremesa::arena
