// Games along the dear branches of the search of contests, turned into examples for its forecaster.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "connect4/outcome/forecaster.hpp"

namespace sobremesa::connect4::train {

/// A contest, and what the forecaster should say of it.
struct ContestExample {
    std::vector<network::Feature> features;
    int situation;
    float chance;                  ///< That the mover has their way.
    std::array<float, 2> bits;     ///< The cost of a yes, and of a no.
    std::array<float, 2> weights;  ///< How much each of those counts.
};

/// At least `count` examples from boards of many sizes.
[[nodiscard]] std::vector<ContestExample> play_contests(const outcome::Forecaster& forecaster, std::size_t count,
                                                        Random& random);

}  // namespace sobremesa::connect4::train
