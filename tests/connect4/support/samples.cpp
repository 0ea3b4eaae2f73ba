// Makes the samples.
#include "connect4/support/samples.hpp"

#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The columns that do not let the rival win at once.
std::vector<int> quiet_columns(const Position& position) {
    std::vector<int> columns = position.open_columns();
    std::erase_if(columns, [&](int column) {
        const Position next = position.after(column);
        return next.immediate_threats(next.mover()) != 0;
    });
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

std::vector<Size> every_size() {
    std::vector<Size> sizes;
    for (int columns = 1; columns <= max_side; ++columns) {
        for (int rows = 1; rows <= max_side; ++rows) sizes.push_back({columns, rows});
    }
    return sizes;
}

Position position_after(Size size, std::string_view moves) { return {size, parse_moves(moves).value()}; }

Moves random_game(Size size, int discs, Random& random) {
    while (true) {
        Moves moves;
        int patience = 4 * size.cells() + 1;
        if (extend(Position(size), discs, moves, random, patience)) return moves;
    }
}

}  // namespace sobremesa::connect4
