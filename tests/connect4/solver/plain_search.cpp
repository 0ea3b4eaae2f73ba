// A plain search, and random positions.
#include "plain_search.hpp"

#include <algorithm>
#include <vector>

#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// Whether the player to move can connect four.
bool can_win_at_once(const Position& position) {
    return (position.threats(position.mover()) & position.playable()) != 0;
}

/// The score of a position that nobody has won, held between `alpha` and `beta`.
int alpha_beta(const Position& position, int alpha, int beta) {
    const int empties = position.size().cells() - position.discs();
    if (empties == 0) return 0;
    if (can_win_at_once(position)) return (empties + 1) / 2;
    for (int column = 0; column < position.size().columns && alpha < beta; ++column) {
        if (position.can_play(column)) alpha = std::max(alpha, -alpha_beta(position.after(column), -beta, -alpha));
    }
    return alpha;
}

/// The columns that do not let the rival win at once.
std::vector<int> quiet_columns(const Position& position) {
    std::vector<int> columns = position.open_columns();
    std::erase_if(columns, [&](int column) { return can_win_at_once(position.after(column)); });
    return columns;
}

/// Adds quiet moves to a game until it has `discs`, stepping back from dead ends a limited number of times.
bool extend(const Position& position, int discs, Moves& moves, Random& random, int& patience) {
    if (position.discs() == discs) return true;
    for (std::vector<int> columns = quiet_columns(position); !columns.empty() && --patience > 0;) {
        const auto pick = columns.begin() + random.below(static_cast<int>(columns.size()));
        moves.push_back(*pick);
        if (extend(position.after(*pick), discs, moves, random, patience)) return true;
        moves.pop_back();
        columns.erase(pick);
    }
    return false;
}

}  // namespace

int plain_score(const Position& position) {
    const int cells = position.size().cells();
    return position.winner() ? -1 - (cells - position.discs()) / 2 : alpha_beta(position, -cells, cells);
}

Position position_after(Size size, std::string_view moves) { return {size, *parse_moves(moves)}; }

Moves random_game(Size size, int discs, Random& random) {
    while (true) {
        Moves moves;
        int patience = 4 * size.cells() + 1;
        if (extend(Position(size), discs, moves, random, patience)) return moves;
    }
}

}  // namespace sobremesa::connect4
