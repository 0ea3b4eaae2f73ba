// Backward induction: solving a run of layers from the last to the first, with threads across each layer.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stop_token>

#include "base/progress.hpp"
#include "generala/solver/chances.hpp"

namespace sobremesa::generala {

/// How to do the work. The result does not depend on it.
struct Effort {
    int threads = 1;
    Progress progress;  ///< Called on the caller's thread.
    std::stop_token stop;
    std::function<void(const FullChances&)> on_solved;  ///< Shown each layer before it is dropped. It may be empty.
};

/// Solves consecutive layers and returns the first, or null if it was stopped. `after` is the solution of the layer
/// that follows the last of them, and null if that last one is the end of the game.
[[nodiscard]] std::unique_ptr<FullChances> solve_layers(std::span<const Layer> layers, const Chances* after,
                                                        Rules rules, const Effort& effort);

}  // namespace sobremesa::generala
