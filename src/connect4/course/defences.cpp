// Asking the solver which columns hold out longest. engine/master.cpp has the choice that this foresees.
#include "connect4/course/defences.hpp"

#include <algorithm>
#include <set>

namespace sobremesa::connect4 {

bool is_folded_over(const Position& position) {
    return folded_key(position) != key_of(position.shape(), position.mover(), position.rival());
}

bool Defences::wins_with(const Position& position, int column) {
    const Position next = position.after(column);
    if (next.is_over()) return next.winner().has_value();
    const auto [known, is_new] = is_lost_.try_emplace(folded_key(next));
    if (is_new) known->second = solver_.solve_window(next, {-1, 0}).score.upper < 0;
    return known->second;
}

std::vector<int> Defences::after(const Moves& moves) {
    const Position position(course_board, moves);
    const bool is_over_fold = is_folded_over(position);
    const auto [known, is_new] = defences_.try_emplace(folded_key(position));
    if (is_new) known->second = find(is_over_fold ? Position(course_board, mirrored(moves)) : position);
    std::vector<int> columns = is_over_fold ? mirrored(known->second) : known->second;
    std::ranges::sort(columns);
    return columns;
}

std::vector<int> Defences::find(const Position& position) {
    // The winner's score after the longest defence. Any other gives more.
    const int least = -std::min(-1, solver_.solve_window(position, {-infinite_score, -1}).score.upper);
    const bool is_opening = position.discs() <= opening_discs;
    Solver hurried({.memory_bytes = std::size_t{2} << 20});
    std::vector<int> columns = position.open_columns();
    std::erase_if(columns, [&](int column) {
        const Position next = position.after(column);
        if (solver_.solve_window(next, {least, least + 1}).score.upper <= least) return false;
        return !is_opening || hurried.solve_window(next, {0, least + 1}, {.nodes = short_search}).score.lower > least;
    });

    if (!is_opening && columns.size() > 1) {
        const auto ways_to_win = [&](int column) {
            const Position next = position.after(column);
            return std::ranges::count_if(next.open_columns(), [&](int answer) { return wins_with(next, answer); });
        };
        const auto fewest = ways_to_win(std::ranges::min(columns, {}, ways_to_win));
        std::erase_if(columns, [&](int column) { return ways_to_win(column) > fewest; });
    }
    std::set<int> all(columns.begin(), columns.end());
    const Cells key = key_of(position.shape(), position.mover(), position.rival());
    if (key == mirror_of(position.shape(), key)) {
        for (const int column : std::set(all)) all.insert(mirrored(column));
    }
    return {all.begin(), all.end()};
}

}  // namespace sobremesa::connect4
