// A position as the search holds it, and the keys that name positions.
#pragma once

#include <algorithm>

#include "connect4/rules/position.hpp"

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

/// The moves after which the rival cannot win at once: they block the rival's threat, and do not lie under one.
[[nodiscard]] inline Cells safe_moves(const Position& position) {
    const Cells threats = position.threats(position.rival());
    const Cells blocks = threats & position.playable();
    if (count_cells(blocks) > 1) return 0;
    return (blocks != 0 ? blocks : position.playable()) & ~(threats >> 1);
}

/// The node of a position that meets its conditions.
template <class Bits>
[[nodiscard]] Node<Bits> make_node(const Position& position) {
    return {static_cast<Bits>(position.mover()), static_cast<Bits>(position.rival()),
            static_cast<Bits>(position.threats(position.rival())), static_cast<Bits>(safe_moves(position)),
            position.size().cells() - position.discs()};
}

/// The length of a key.
[[nodiscard]] constexpr int key_bits(Size size) { return size.columns * (size.rows + 1); }

/// A number that no other position of the size has: the mover's discs, and a mark on top of each column.
///
///     . . .      . 1 .
///     . o .      1 0 .      x is to move
///     x x .      1 1 1
template <class Bits>
[[nodiscard]] constexpr Bits key_of(const Shape<Bits>& shape, Bits mover, Bits rival) {
    return mover | ((mover | rival) + shape.bottom);
}

/// The lesser of a key and its mirror image, which stands for both. Columns leave one number by its low end, and enter
/// the other by its low end:
///
///     rest      c b a    . c b    . . c    . . .
///     mirrored  . . .    . . a    . a b    a b c
template <class Bits>
[[nodiscard]] constexpr Bits fold_mirror(const Shape<Bits>& shape, Bits key) {
    const Bits first_column = (Bits{1} << shape.stride) - 1;
    Bits mirrored = 0;
    Bits rest = key;
    for (int column = 0; column < shape.size.columns; ++column, rest >>= shape.stride) {
        mirrored = (mirrored << shape.stride) | (rest & first_column);
    }
    return std::min(key, mirrored);
}

}  // namespace sobremesa::connect4
