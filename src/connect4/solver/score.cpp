// From a score back to the length of the game.
#include "connect4/solver/score.hpp"

#include <cstdlib>

namespace sobremesa::connect4 {

int final_disc(const Position& position, int score) {
    const int cells = position.size().cells();
    if (score == 0) return cells;
    // Two consecutive discs share each score, and only one of them is the winner's.
    const int later = cells - 2 * (std::abs(score) - 1);
    const bool later_is_movers = (later - position.discs()) % 2 != 0;
    return later_is_movers == (score > 0) ? later : later - 1;
}

int moves_to_win(const Position& position, int score) {
    return (final_disc(position, score) - position.discs() + 1) / 2;
}

}  // namespace sobremesa::connect4
