// The solver's time, memory, size and accuracy, each beside its target.
#pragma once

#include <string>

namespace sobremesa::generala {

/// What to measure with.
struct SpeedSettings {
    std::string program;
    std::string baseline;  ///< Without it, the ratio to the baseline is left out.
    std::string cases;     ///< Without it, the accuracy is left out.
};

/// Prints every figure. False if one misses its target.
[[nodiscard]] bool measure_speed(const SpeedSettings& settings);

}  // namespace sobremesa::generala
