// Alpha-beta over every column.
#include "connect4/support/plain_search.hpp"

#include <algorithm>

namespace sobremesa::connect4 {
namespace {

/// The score of a position that nobody has won, held between `alpha` and `beta`.
int alpha_beta(const Position& position, int alpha, int beta) {
    const int empties = position.size().cells() - position.discs();
    if (empties == 0) return 0;
    if (position.immediate_threats(position.mover()) != 0) return (empties + 1) / 2;
    for (int column = 0; column < position.size().columns && alpha < beta; ++column) {
        if (position.can_play(column)) alpha = std::max(alpha, -alpha_beta(position.after(column), -beta, -alpha));
    }
    return alpha;
}

}  // namespace

int plain_score(const Position& position) {
    const int cells = position.size().cells();
    return position.winner() ? -1 - (cells - position.discs()) / 2 : alpha_beta(position, -cells, cells);
}

bool wins_within(const Position& position, int moves) {
    if (position.immediate_threats(position.mover()) != 0) return true;
    if (moves == 1) return false;
    return std::ranges::any_of(position.open_columns(), [&](int column) {
        const Position next = position.after(column);
        return !next.is_over() && std::ranges::all_of(next.open_columns(), [&](int reply) {
            return !next.after(reply).is_over() && wins_within(next.after(reply), moves - 1);
        });
    });
}

}  // namespace sobremesa::connect4
