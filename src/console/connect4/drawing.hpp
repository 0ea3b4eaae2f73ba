// Drawing Conecta 4's board, statistics, ranking and analysis.
#pragma once

#include <span>

#include "connect4/engine/analysis.hpp"
#include "connect4/review/coach.hpp"
#include "console/screen.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::console {

/// Prints the board after the game's moves, as the brief draws it. Colour marks the last disc and the winning line.
void print_board(const storage::Replay& game, int first_column = 0);

/// Prints the player's ranked results, and those of practice games by level.
void print_statistics(const Screen& screen, const sessions::Connect4Player& player);

/// Prints players in order, or says that nobody has played.
void print_ranking(const Screen& screen, std::span<const storage::Standing> standings);

/// Prints the sentence `key`, which takes the verdict's column and reason.
void print_verdict(const Screen& screen, const char* key, const connect4::Verdict& verdict);

/// Prints the board, each column's verdict and the best line.
void print_analysis(const Screen& screen, const storage::Replay& game, const connect4::Analysis& analysis,
                    int first_column);

}  // namespace sobremesa::console
