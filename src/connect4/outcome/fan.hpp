// Four sets of cells, one for each direction of a line, that the processor works on at once. A shift by 1 moves each
// set a step in its own direction, so the tricks of rules/lines-inl.hpp treat all four with a `step` of 1.
#pragma once

#include <cstdint>

#include "connect4/network/board.hpp"

namespace sobremesa::connect4::outcome {

using network::frame;

/// The sets, in the order of `Shape::steps`, with the operators of an unsigned integer.
struct Fan {
    using Words [[gnu::vector_size(32)]] = std::uint64_t;

    /// The same set in each direction.
    [[nodiscard]] static Fan of(Cells cells) {
        return {Words{} + static_cast<std::uint64_t>(cells), Words{} + static_cast<std::uint64_t>(cells >> 64)};
    }

    Fan operator&(const Fan& other) const { return {low & other.low, high & other.high}; }
    Fan operator|(const Fan& other) const { return {low | other.low, high | other.high}; }
    Fan operator^(const Fan& other) const { return {low ^ other.low, high ^ other.high}; }
    Fan operator~() const { return {~low, ~high}; }
    Fan operator-(const Fan& other) const {
        return {low - other.low, high - other.high + __builtin_convertvector(low < other.low, Words)};
    }
    Fan operator<<(int count) const {
        const Words bits = steps * static_cast<std::uint64_t>(count);
        return {low << bits, high << bits | low >> (64 - bits)};
    }
    Fan operator>>(int count) const {
        const Words bits = steps * static_cast<std::uint64_t>(count);
        return {low >> bits | high << (64 - bits), high >> bits};
    }

    /// The cells that any direction has.
    [[nodiscard]] Cells merged() const {
        const Words halves =
            __builtin_shufflevector(low, high, 0, 4, 2, 6) | __builtin_shufflevector(low, high, 1, 5, 3, 7);
        return Cells{halves[1] | halves[3]} << 64 | (halves[0] | halves[2]);
    }
    /// The set of one direction.
    [[nodiscard]] Cells operator[](int direction) const { return Cells{high[direction]} << 64 | low[direction]; }
    /// How many cells they all have.
    [[nodiscard]] int count() const {
        return count_cells((*this)[0]) + count_cells((*this)[1]) + count_cells((*this)[2]) + count_cells((*this)[3]);
    }

    static constexpr Words steps{1, frame.stride, frame.stride + 1, frame.stride - 1};

    Words low;
    Words high;
};

/// The bit over each column of the frame.
inline constexpr Cells spare_bits = frame.bottom << max_side;

/// In each direction, the cells above each column's lowest of `cells`.
[[nodiscard]] inline Fan above(const Fan& cells) {
    return Fan::of(frame.board) & ~up_to_lowest(cells | Fan::of(spare_bits), Fan::of(frame.bottom));
}

/// The first cells of the lines that have only `cells`.
[[nodiscard]] inline Fan lines_in(Cells cells) { return lines_within(Fan::of(cells), 1); }

/// The first cells of the lines that `discs` would complete with one or more of the cells `to_come`.
[[nodiscard]] inline Fan lines_ahead(Cells discs, Cells to_come) {
    return lines_in(discs | to_come) & ~lines_in(discs);
}

/// All the cells of the lines that begin at `starts`.
[[nodiscard]] inline Cells cells_in(const Fan& starts) { return cells_of_lines(starts, 1).merged(); }

}  // namespace sobremesa::connect4::outcome
