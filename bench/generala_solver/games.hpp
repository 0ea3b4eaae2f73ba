// Simulated games through the real rules. The seeds are fixed, so the figures repeat on any machine.
#pragma once

namespace sobremesa::generala {

/// Prints the score of perfect play against itself over `games`, and each weaker player's against it over
/// `match_games`. False if the first is more than three standard errors from the table's value.
[[nodiscard]] bool play_games(int games, int match_games);

}  // namespace sobremesa::generala
