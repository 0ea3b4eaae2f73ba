// Backward induction: solving a run of layers from the last to the first, with threads across each layer.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "base/progress.hpp"
#include "generala/solver/kernel.hpp"
#include "generala/solver/layer_values.hpp"

namespace sobremesa::generala {

/// How to do the work. Only the first two fields change the result.
struct InductionOptions {
    bool is_compact = false;                  ///< Layers wait for their turn in 16 bits, and not in floats.
    Precision precision = Precision::floats;  ///< That of the kernel.
    int threads = 1;
    Progress progress;  ///< Called on the caller's thread.
    std::stop_token stop;
    /// The layers to `keep`, by their turns left. They get no dither, and average out that of the rest.
    std::vector<int> kept;
    std::function<void(const LayerValues&)> keep;  ///< Shown each of those layers before it is dropped.
    /// For a single layer in floats: the leads to solve of each pair, mover by mover, in place of the layer's own.
    std::span<const Leads> only;
};

/// The quickest precision whose errors stay within a table's bound under these rules.
[[nodiscard]] Precision precision_for(const Rules& rules);

/// Solves consecutive layers and returns the first, or null if it was stopped. `after` is the solution of the layer
/// that follows the last of them, and null if that last one is the end of the game.
[[nodiscard]] std::unique_ptr<LayerValues> solve_layers(std::span<const Layer> layers, const LayerValues* after,
                                                        const InductionOptions& options);

}  // namespace sobremesa::generala
