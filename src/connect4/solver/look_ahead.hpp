// A short search with the network at its leaves. It proves nothing: it tells which move to try first where a wrong
// choice would waste a long proof.
#pragma once

#include "connect4/network/evaluator.hpp"

namespace sobremesa::connect4 {

/// The rating of a safe move to `cell`, for whoever makes it. The likeliest replies are followed for `plies`.
[[nodiscard]] int look_ahead(network::Evaluator& evaluator, const network::Node& node, int cell, int plies);

}  // namespace sobremesa::connect4
