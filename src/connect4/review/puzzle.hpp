// Fresh puzzles: "win in 3".
#pragma once

#include <optional>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// A position in which the solver has proved that exactly one column wins within `moves_to_win` moves.
struct Puzzle {
    Moves moves;           ///< The game that leads to it.
    int moves_to_win = 0;  ///< The mover's own discs, the last one included: 2 to 4. No fewer will do.
    Moves solution;        ///< That column, and perfect play after it, to the four in a row.

    bool operator==(const Puzzle&) const = default;
};

/// A puzzle that depends only on `size` and `random`, or nothing on a board that is too small to have any.
[[nodiscard]] std::optional<Puzzle> find_puzzle(Size size, Random& random);

}  // namespace sobremesa::connect4
