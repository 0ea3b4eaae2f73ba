// Each rule narrows the playable cells, unless it would leave none.
#include "connect4/course/finishing.hpp"

#include <algorithm>
#include <cstdlib>

#include "connect4/review/threats.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr int middle_column = course_board.columns / 2;

/// The columns of some cells, left to right.
std::vector<int> columns_with(const Position& position, Cells cells) {
    std::vector<int> columns;
    for (const Cell cell : cells_in(position.shape(), cells)) columns.push_back(cell.column);
    return columns;
}

/// The playable cells after which the position passes a test.
template <class Test>
Cells moves_leading_to(const Position& position, Test passes) {
    Cells moves = 0;
    for (const int column : position.open_columns()) {
        if (passes(position.after(column))) moves |= position.landing(column);
    }
    return moves;
}

/// The first player's threats on odd rows that play can reach.
Cells odd_threats_in(const Position& position) { return live_threats(position, 0) & rows_of(position.shape(), 0); }

/// Drops from `cells` those that are not `wanted`, unless none would be left. Returns whether any was wanted.
bool prefer(Cells& cells, Cells wanted) {
    if ((cells & wanted) == 0) return false;
    cells &= wanted;
    return true;
}

/// The playable cells that the fourth rule leaves.
Cells sound_moves(const Position& position) {
    const auto allows_no_fork = [](const Position& next) {
        return next.immediate_threats(next.rival()) != 0 || forks(next.shape(), next.mover(), next.rival()) == 0;
    };
    Cells moves = position.playable();
    prefer(moves, position.safe_moves());
    prefer(moves, moves_leading_to(position, allows_no_fork));
    prefer(moves, ~(position.threats(position.mover()) >> 1));
    return moves;
}

/// The columns of those cells that are nearest the centre.
std::vector<int> most_central(const Position& position, Cells cells) {
    std::vector<int> columns = columns_with(position, cells);
    const auto distance = [](int column) { return std::abs(column - middle_column); };
    const int least = distance(std::ranges::min(columns, {}, distance));
    std::erase_if(columns, [&](int column) { return distance(column) > least; });
    return columns;
}

}  // namespace

Ruling ruling_on(const Position& position, int last) {
    using enum FinishingRule;
    const Shape<Cells>& shape = position.shape();
    if (const Cells wins = position.immediate_threats(position.mover()); wins != 0)
        return {win, columns_with(position, wins)};
    if (const Cells blocks = position.immediate_threats(position.rival()); blocks != 0)
        return {block, columns_with(position, blocks)};
    if (const Cells found = forks(shape, position.mover(), position.rival()); found != 0) {
        return {fork, columns_with(position, found),
                double_threat(shape, position.mover() | lowest_of(found), position.rival())};
    }

    Cells moves = sound_moves(position);
    const auto has_odd_threat = [](const Position& each) { return odd_threats_in(each) != 0; };
    const bool makes_threat = !has_odd_threat(position) && prefer(moves, moves_leading_to(position, has_odd_threat));
    const bool answers = prefer(moves, position.landing(last));
    prefer(moves, rows_of(shape, 0));
    const std::vector<int> columns = most_central(position, moves);
    const Cells threats = odd_threats_in(position.after(columns.front()));
    if (makes_threat) return {odd_threat, columns, threats};
    if (answers) return {on_top, columns, threats};
    if (!position.can_play(last)) return {odd_row, columns, threats};
    const Cells above = position.landing(last) << 1;
    return {avoid, columns, above & (position.threats(position.mover()) | position.threats(position.rival()))};
}

Ruling ruling_on(const Moves& moves) {
    return ruling_on(Position(course_board, moves), moves.empty() ? middle_column : moves.back());
}

Moves mirrored(Moves moves) {
    for (int& column : moves) column = mirrored(column);
    return moves;
}

}  // namespace sobremesa::connect4
