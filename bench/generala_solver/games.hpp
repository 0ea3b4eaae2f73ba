// Simulated games through the real rules. The seeds are fixed, so the figures repeat on any machine.
#pragma once

namespace sobremesa::generala {

/// Prints the score of perfect play against itself over `games`, and each weaker player's against it over
/// `match_games`. False if the first is more than three standard errors from the table's value.
[[nodiscard]] bool play_games(int games, int match_games);

/// Plays level 5 against five players who want only points, and against two, and prints how it does.
void play_tables(int games);

}  // namespace sobremesa::generala
