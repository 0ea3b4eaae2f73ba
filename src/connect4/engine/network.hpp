// The learned evaluation: the rows of a board's features are added up, and the sum goes through one small layer.
//
//     features -> sum of 32 -> ReLU -> 16 -> ReLU -> log-odds that the first player wins
//
// Stored weights are multiples of 1/1024, so sums of rows are exact, whatever their order. tools/train makes them.
#pragma once

#include <array>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "connect4/engine/features.hpp"

namespace sobremesa::connect4::engine {

inline constexpr std::size_t sum_width = 32;
inline constexpr std::size_t hidden_width = 16;

/// The weights of one feature, or the sum of several.
using Row = std::array<float, sum_width>;
/// One number for each unit of the hidden layer.
using Hidden = std::array<float, hidden_width>;

/// The weights, and the arithmetic on them, which runs on the widest vectors that the processor has.
struct alignas(64) Network {
    /// The network that is built into the program.
    [[nodiscard]] static const Network& embedded();
    /// The network that `to_bytes` wrote. Throws std::invalid_argument if the length is wrong.
    [[nodiscard]] static std::unique_ptr<Network> from_bytes(std::string_view bytes);
    /// Every weight as a 16-bit count of 1/1024ths, low byte first.
    [[nodiscard]] std::string to_bytes() const;

    /// Adds the rows of some features to `sum`, and takes away those of as many others.
    void exchange(Row& sum, std::span<const Feature> added, std::span<const Feature> removed) const;
    /// Adds the rows of `features` to `sum`, leaves both layers' activations in `sum` and `hidden`, and returns the
    /// log-odds that the first player wins, a draw counting as half.
    [[nodiscard]] float evaluate(std::span<const Feature> features, Row& sum, Hidden& hidden) const;

    std::array<Row, feature_count> rows;
    std::array<Hidden, sum_width> hidden_weights;
    Hidden hidden_bias;
    Hidden output_weights;
};

}  // namespace sobremesa::connect4::engine
