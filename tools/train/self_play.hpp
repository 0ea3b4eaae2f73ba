// Games of the engine against itself, turned into examples to learn from.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "connect4/engine/network.hpp"

namespace sobremesa::connect4::train {

/// A position and what the network should say of it.
struct Example {
    std::vector<engine::Feature> features;
    float target;  ///< The first player's share of the result, from 0 to 1.
};

/// At least `count` examples from games on boards of many sizes, with a search of `nodes` positions for each move.
[[nodiscard]] std::vector<Example> play_games(const engine::Network& network, std::size_t count, std::uint64_t nodes,
                                              Random& random);

}  // namespace sobremesa::connect4::train
