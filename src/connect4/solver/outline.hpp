// What the tables know a position by: not its discs, but what is left to play for. Positions with one outline have the
// same lines left to complete, the same threats and as many moves to spare, so they have one score.
//
// A player's part has the threats, and the discs of the other lines that the player can still complete. Both parts have
// a mark on top of each column. A column where no line needs a cell counts as full, and only `empties` tells
// of its moves.
#pragma once

#include <cstdint>
#include <tuple>

#include "connect4/rules/position_key.hpp"

namespace sobremesa::connect4 {

/// The high half of a long product. A program of 32 bits would call a library for it.
[[nodiscard]] constexpr std::uint64_t high_product(std::uint64_t a, std::uint64_t b) {
    if constexpr (sizeof(void*) == 8) return static_cast<std::uint64_t>(Cells{a} * b >> 64);
    const auto low = [](std::uint64_t word) { return word & UINT32_MAX; };
    const std::uint64_t middle = (a >> 32) * low(b) + (low(a) * low(b) >> 32);
    return (a >> 32) * (b >> 32) + (middle >> 32) + ((low(a) * (b >> 32) + low(middle)) >> 32);
}

/// Mixes a set of cells into a hash. Each word gives the two halves of a long product, one over the other.
template <class Bits>
[[nodiscard]] constexpr std::uint64_t mix_in(std::uint64_t hash, Bits cells) {
    for (unsigned shift = 0; shift < 8 * sizeof(Bits); shift += 64) {
        constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
        hash ^= static_cast<std::uint64_t>(cells >> shift);
        hash = (hash * golden) ^ high_product(hash, golden);
    }
    return hash;
}

/// The outline of a position in which no threat is playable. So a column's mark is its lowest cell that both parts
/// have, with discs under it and threats over it.
template <class Bits>
struct Outline {
    /// The marks of the heights, with the threats that both players share.
    [[nodiscard]] constexpr Bits skyline() const { return mover & rival; }

    /// 64 well-mixed bits that stand for it.
    [[nodiscard]] constexpr std::uint64_t hash() const {
        return mix_in(mix_in(static_cast<std::uint64_t>(empties) << 57, mover), rival);
    }

    /// The lesser of it and its mirror image, which stands for both.
    [[nodiscard]] constexpr Outline folded(const Shape<Bits>& shape) const {
        const Outline image{mirror_of(shape, mover), mirror_of(shape, rival), empties};
        return std::tie(image.mover, image.rival) < std::tie(mover, rival) ? image : *this;
    }

    Bits mover;
    Bits rival;
    int empties;
};

}  // namespace sobremesa::connect4
