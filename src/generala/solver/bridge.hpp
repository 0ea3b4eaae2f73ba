// The layers between a sheet and the next stored one, or the end of the game. A state has the same value, to the bit,
// whichever sheet it is reached from, so the program remembers those that it has solved, in a bounded memory.
#pragma once

#include <cstdint>
#include <memory>

#include "generala/solver/layer_values.hpp"

namespace sobremesa::generala {

/// The layer at which a bridge ends.
struct Shore {
    const LayerValues* values = nullptr;  ///< Null for the end of the game.
    std::uint64_t identity = 0;           ///< A number that no layer with other values has, under the same rules.
};

/// The layer that follows the root, solved. It must come before the shore. Several threads may call at once.
[[nodiscard]] std::unique_ptr<LayerValues> solve_bridge(const State& root, const Rules& rules, Shore shore,
                                                        int threads);

}  // namespace sobremesa::generala
