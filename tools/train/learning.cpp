// Back-propagation, one example at a time.
#include "learning.hpp"

#include <cmath>

namespace sobremesa::connect4::train {
namespace {

using engine::Hidden;
using engine::hidden_width;
using engine::Network;
using engine::Row;
using engine::sum_width;

/// The upper layers take part in every example, so they take shorter steps than the rows of features.
constexpr float upper_layer_pace = 0.25F;

/// The network's activations for an example, and by how much its answer is too high.
struct Attempt {
    Row sum{};
    Hidden hidden{};
    float error = 0;
};

/// Runs the network on an example.
Attempt attempt(const Network& network, const Example& example) {
    Attempt result;
    const float log_odds = network.evaluate(example.features, result.sum, result.hidden);
    result.error = 1 / (1 + std::exp(-log_odds)) - example.target;
    return result;
}

/// Moves every weight that took part in an example against its gradient.
void descend(Network& network, const Example& example, float rate) {
    const auto [sum, hidden, error] = attempt(network, example);
    Hidden hidden_step{};
    for (std::size_t unit = 0; unit < hidden_width; ++unit) {
        hidden_step[unit] = hidden[unit] > 0 ? rate * error * network.output_weights[unit] : 0;
        network.output_weights[unit] -= upper_layer_pace * rate * error * hidden[unit];
        network.hidden_bias[unit] -= upper_layer_pace * hidden_step[unit];
    }
    Row row_step{};
    for (std::size_t input = 0; input < sum_width; ++input) {
        if (sum[input] == 0) continue;
        Hidden& weights = network.hidden_weights[input];
        for (std::size_t unit = 0; unit < hidden_width; ++unit) row_step[input] += hidden_step[unit] * weights[unit];
        for (std::size_t unit = 0; unit < hidden_width; ++unit) {
            weights[unit] -= upper_layer_pace * hidden_step[unit] * sum[input];
        }
    }
    for (const engine::Feature feature : example.features) {
        for (std::size_t input = 0; input < sum_width; ++input) network.rows[feature][input] -= row_step[input];
    }
}

}  // namespace

std::unique_ptr<Network> blank_network(Random& random) {
    auto network = std::make_unique<Network>();
    const auto randomize = [&](auto& weights, double range) {
        for (float& weight : weights) weight = static_cast<float>((2 * random.fraction() - 1) * range);
    };
    for (Row& row : std::span(network->rows).subspan(1)) randomize(row, 0.02);
    for (Hidden& weights : network->hidden_weights) randomize(weights, 0.4);
    randomize(network->output_weights, 0.6);
    network->hidden_bias.fill(0.1F);
    return network;
}

double mean_error(const Network& network, std::span<const Example> examples) {
    double total = 0;
    for (const Example& example : examples) total += std::pow(attempt(network, example).error, 2);
    return total / static_cast<double>(examples.size());
}

void learn(Network& network, std::span<const Example> examples, int steps, float rate, Random& random) {
    for (int step = 0; step < steps; ++step) {
        const Example& example = examples[random.below(static_cast<int>(examples.size()))];
        descend(network, example, rate * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
}

}  // namespace sobremesa::connect4::train
