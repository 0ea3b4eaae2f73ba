// Fitting the network to examples, by stochastic gradient descent on the cross-entropy.
#pragma once

#include <memory>
#include <span>

#include "self_play.hpp"

namespace sobremesa::connect4::train {

/// A network that knows nothing: its weights are small and random.
[[nodiscard]] std::unique_ptr<engine::Network> blank_network(Random& random);

/// The mean squared difference between what the network says of the examples and their targets.
[[nodiscard]] double mean_error(const engine::Network& network, std::span<const Example> examples);

/// Takes `steps` steps on random examples, at a learning rate that falls from `rate` to 0.
void learn(engine::Network& network, std::span<const Example> examples, int steps, float rate, Random& random);

}  // namespace sobremesa::connect4::train
