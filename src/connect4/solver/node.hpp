// A position as the search holds it.
#pragma once

#include <cassert>

#include "connect4/rules/position.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::connect4 {

/// A position whose player to move cannot win at once and has a safe move.
template <class Bits>
struct Node {
    Bits mover;
    Bits rival;
    Bits rival_threats;  ///< Empty cells that would give the rival four in a row.
    Bits moves;          ///< The safe moves that are worth trying.
    int empties;
};

/// With so few empty cells, it is too late for a win to change whether a score reaches `goal`.
[[nodiscard]] constexpr int horizon_of(int goal) { return 2 * (goal > 0 ? goal - 1 : -goal); }

/// The node of a position that meets its conditions.
template <class Bits>
[[nodiscard]] Node<Bits> make_node(const Position& position) {
    assert(position.immediate_threats(position.mover()) == 0 && position.safe_moves() != 0);
    return {static_cast<Bits>(position.mover()), static_cast<Bits>(position.rival()),
            static_cast<Bits>(position.threats(position.rival())), static_cast<Bits>(position.safe_moves()),
            position.size().cells() - position.discs()};
}

}  // namespace sobremesa::connect4
