// Finds puzzles in games between beginners, whose positions look like a player's own.
#include "connect4/review/puzzle.hpp"

#include <algorithm>

#include "connect4/review/problem.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr int shortest_puzzle = 2;
constexpr int longest_puzzle = 4;
constexpr int beginner_level = 2;
/// After this many games a puzzle of any length will do, and after `most_games` the search gives up.
constexpr int choosy_games = 40;
constexpr int most_games = 400;

/// The puzzle at the end of `moves`, if the mover wins in exactly `length` moves, in one way that is not a mere block.
std::optional<Puzzle> puzzle_at(Solver& solver, Size size, const Moves& moves, int length) {
    const Position position(size, moves);
    const int winning_disc = position.discs() + 2 * length - 1;
    if (winning_disc > size.cells() || position.immediate_threats(position.rival()) != 0) return std::nullopt;
    const int goal = score_of_win(size, winning_disc);
    const Bounds window{goal - 1, goal + 1};
    if (solver.solve_window(position, window).score != Bounds{goal, goal}) return std::nullopt;
    const auto solutions = std::ranges::count_if(position.open_columns(), [&](int column) {
        return (-solver.solve_window(position.after(column), -window).score).lower >= goal;
    });
    if (solutions != 1) return std::nullopt;
    return Puzzle{moves, length, solver.best_line(position).moves};
}

}  // namespace

std::optional<Puzzle> find_puzzle(Size size, Random& random) {
    Solver solver({.memory_bytes = std::size_t{8} << 20, .use_book = false});
    int length = shortest_puzzle + random.below(longest_puzzle - shortest_puzzle + 1);
    for (int game = 0; game < most_games; ++game) {
        if (game >= choosy_games) length = shortest_puzzle + game % (longest_puzzle - shortest_puzzle + 1);
        for (Moves moves = casual_game(size, beginner_level, random); !moves.empty(); moves.pop_back()) {
            if (std::optional<Puzzle> puzzle = puzzle_at(solver, size, moves, length)) return puzzle;
        }
    }
    return std::nullopt;
}

}  // namespace sobremesa::connect4
