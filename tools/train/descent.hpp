// The steps of back-propagation that the networks have in common.
#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>

#include "connect4/network/network.hpp"
#include "vectors.hpp"

namespace sobremesa::connect4::train {

/// The heads take part in every example, so they take shorter steps than the rows of features.
inline constexpr float head_pace = 0.12F;

/// Steps the `output` weights of a head whose units are at `hidden`, for an answer that is too high by `error`. Returns
/// the step for what the units receive.
inline network::Hidden descend_output(network::Hidden& output, const network::Hidden& hidden, float error) {
    network::Hidden step{};
    add_scaled(step, where_positive(hidden, output), error);
    add_scaled(output, hidden, -head_pace * error);
    return step;
}

/// Steps the weights into a head's units, and adds to `row_step` their share, with this `pull`.
inline void descend_inputs(network::Head& head, const network::Activations& activations, const network::Hidden& step,
                           float pull, network::Activations& row_step) {
    add_scaled(head.bias, step, -head_pace);
    for (std::size_t input = 0; input < activations.size(); ++input) {
        row_step[input] += pull * dot(head.weights[input], step);
        add_scaled(head.weights[input], step, -head_pace * activations[input]);
    }
}

/// The length of the steps of a feature that comes `count` times in so many `examples`, beside the learning rate. A
/// rare feature has few chances to learn, so it takes long steps, and a common one would only shake with them.
[[nodiscard]] inline float pace_of(float count, std::size_t examples) {
    constexpr float usual_frequency = 0.02F;
    constexpr float slowest = 0.1F;
    constexpr float fastest = 8;
    const float frequency = (count + 1) / static_cast<float>(examples);
    return std::clamp(std::sqrt(usual_frequency / frequency), slowest, fastest);
}

/// Copies some rows into others, times `factor`, and rounded if those hold whole numbers.
template <class From, class Weight, std::size_t Width, std::size_t Count>
void copy_rows(const From& from, std::array<std::array<Weight, Width>, Count>& into, float factor) {
    for (std::size_t feature = 0; feature < Count; ++feature) {
        std::ranges::transform(from[feature], into[feature].begin(), [&](float weight) {
            return static_cast<Weight>(std::integral<Weight> ? std::round(weight * factor) : weight * factor);
        });
    }
}

}  // namespace sobremesa::connect4::train
