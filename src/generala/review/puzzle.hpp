// Fresh decisions to practise on.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "generala/solver/table.hpp"

namespace sobremesa::generala {

/// A decision for the sheet's player to move.
struct Puzzle {
    Sheet sheet;
    Throw thrown;
    std::vector<Option> options;  ///< Best first: the first is the solution.

    bool operator==(const Puzzle&) const = default;
};

/// By how much a puzzle's solution beats every other choice, so that any other is at least a `mistake`.
inline constexpr double puzzle_margin = 0.02;

/// The sheet of a game between middling players, with so many turns left unless a Generala Real has ended it.
[[nodiscard]] Sheet late_sheet(Rules rules, int turns_left, Random& random);

/// Finds a puzzle in games that the computer plays against itself. Its solution is clearly the best, and is not what
/// a glance suggests: keeping the commonest face, or taking the most points. Every puzzle is an endgame, so
/// `Table::for_endgames` serves. The same random state gives the same puzzle.
[[nodiscard]] Puzzle find_puzzle(const Table& table, Random& random);

}  // namespace sobremesa::generala
