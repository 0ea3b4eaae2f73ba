// Listing positions by filling the board, and sampling them by playing.
#include "connect4/positions/census.hpp"

#include <array>
#include <unordered_set>

#include "connect4/positions/move_order.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::connect4 {
namespace {

/// After so many random games in a row with no new position, few can be left.
constexpr int most_barren_games = 20'000;

/// Fills a board in every way, column by column, and keeps the ways that a game reaches.
class Census {
public:
    /// A census of the positions with so many `discs`.
    Census(Size size, int discs, const PositionVisitor& visit)
        : shape_(size), left_{(discs + 1) / 2, discs / 2}, last_mover_(1 - discs % 2), visit_(visit) {}

    /// Goes on from this cell, which is the lowest empty one of its column. False once the visitor has had enough.
    bool fill_from(int column, int row) {
        const int left = left_[0] + left_[1];
        if (left > (shape_.size.columns - column) * shape_.size.rows - row) return true;
        if (!fours_allow(shape_, discs_[last_mover_], discs_[1 - last_mover_])) return true;
        if (left == 0) {
            const std::optional<Moves> moves = find_move_order(shape_, discs_[0], discs_[1]);
            return !moves || visit_(*moves);
        }
        for (const int player : {row % 2, 1 - row % 2}) {
            if (row == shape_.size.rows || left_[player] == 0) continue;
            discs_[player] ^= shape_.cell(column, row);
            --left_[player];
            if (!fill_from(column, row + 1)) return false;
            ++left_[player];
            discs_[player] ^= shape_.cell(column, row);
        }
        return fill_from(column + 1, 0);
    }

private:
    Shape<Cells> shape_;
    std::array<Cells, 2> discs_{};
    std::array<int, 2> left_;  ///< The discs that each player has yet to get.
    int last_mover_;
    const PositionVisitor& visit_;
};

/// A random game of so many discs with no four, or nothing if it comes to a position in which every move wins.
std::optional<Moves> random_quiet_game(Size size, int discs, Random& random) {
    Moves moves;
    for (Position position(size); position.discs() < discs; position = position.after(moves.back())) {
        const Cells quiet = position.playable() & ~position.threats(position.mover());
        const Cells safe = quiet & position.safe_moves();
        Cells choices = safe != 0 ? safe : quiet;
        if (choices == 0) return std::nullopt;
        for (int skipped = random.below(count_cells(choices)); skipped > 0; --skipped) choices &= choices - 1;
        moves.push_back(position.shape().column_of(choices));
    }
    return moves;
}

}  // namespace

void visit_all_positions(Size size, int discs, const PositionVisitor& visit) {
    Census(size, discs, visit).fill_from(0, 0);
}

void visit_random_positions(Size size, int discs, Random random, const PositionVisitor& visit) {
    std::unordered_set<Cells, CellsHash> seen;
    const auto is_new = [&](const Position& position) {
        return seen.insert(key_of(position.shape(), position.mover(), position.rival())).second;
    };
    for (int barren = 0; barren < most_barren_games; ++barren) {
        const std::optional<Moves> moves = random_quiet_game(size, discs, random);
        if (!moves || !is_new(Position(size, *moves))) continue;
        if (!visit(*moves)) return;
        barren = 0;
    }
    bool wants_more = true;
    for (const bool won : {false, true}) {
        if (!wants_more) return;
        visit_all_positions(size, discs, [&](const Moves& moves) {
            const Position position(size, moves);
            if (position.winner().has_value() == won && is_new(position)) wants_more = visit(moves);
            return wants_more;
        });
    }
}

}  // namespace sobremesa::connect4
