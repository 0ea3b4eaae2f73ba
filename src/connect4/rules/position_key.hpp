// The numbers that name positions, for tables and sets of them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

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

/// A key's mirror image. Columns leave one number by its low end, and enter the other by its low end:
///
///     rest      c b a    . c b    . . c    . . .
///     mirrored  . . .    . . a    . a b    a b c
template <class Bits>
[[nodiscard]] constexpr Bits mirror_of(const Shape<Bits>& shape, Bits key) {
    const Bits first_column = (Bits{1} << shape.stride) - 1;
    Bits mirrored = 0;
    Bits rest = key;
    for (int column = 0; column < shape.size.columns; ++column, rest >>= shape.stride) {
        mirrored = (mirrored << shape.stride) | (rest & first_column);
    }
    return mirrored;
}

/// The lesser of a key and its mirror image, which stands for both.
template <class Bits>
[[nodiscard]] constexpr Bits fold_mirror(const Shape<Bits>& shape, Bits key) {
    return std::min(key, mirror_of(shape, key));
}

/// The same number for every order of a position's moves, and for its mirror image.
[[nodiscard]] inline Cells folded_key(const Position& position) {
    return fold_mirror(position.shape(), key_of(position.shape(), position.mover(), position.rival()));
}

/// 64 well-mixed bits that stand for a key.
[[nodiscard]] constexpr std::uint64_t hash_of(Cells key) {
    return Random(Random(static_cast<std::uint64_t>(key >> 64)).next() ^ static_cast<std::uint64_t>(key)).next();
}

/// Lets keys into the standard library's unordered containers.
struct CellsHash {
    /// See `hash_of`.
    std::size_t operator()(Cells key) const noexcept { return static_cast<std::size_t>(hash_of(key)); }
};

}  // namespace sobremesa::connect4
