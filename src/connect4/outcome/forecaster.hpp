// A network that guesses how a contest ends, and what it costs to prove that. tools/train makes the weights.
//
//     features -> sum of 64 -> ReLU -> 16 -> ReLU -> three numbers, with one head for each situation
#pragma once

#include <memory>
#include <string>

#include "connect4/network/network.hpp"
#include "connect4/outcome/features.hpp"

namespace sobremesa::connect4::outcome {

/// A guess about a contest, for one of its players.
struct Forecast {
    /// The same for the other.
    [[nodiscard]] Forecast operator-() const { return {-log_odds, bits_if_no, bits_if_yes}; }

    float log_odds = 0;     ///< That the player has their way.
    float bits_if_yes = 0;  ///< The logarithm, in base 2, of the nodes that show it.
    float bits_if_no = 0;   ///< The same, if the other player has theirs.
};

/// The weights.
struct alignas(64) Forecaster {
    /// A head's output of 1 stands for so many bits.
    static constexpr float bits_per_unit = 4;

    /// One hidden layer, and the three outputs that read it.
    struct alignas(64) Head {
        network::Head layer;                   ///< Its own output is the log-odds.
        std::array<network::Hidden, 2> costs;  ///< The outputs for a yes and for a no.
    };

    /// The one that is built into the program.
    [[nodiscard]] static const Forecaster& embedded();
    /// The one that `to_bytes` wrote. Throws std::invalid_argument if the length is wrong.
    [[nodiscard]] static std::unique_ptr<Forecaster> from_bytes(std::string_view bytes);
    /// Every weight, rounded, one after another as `network::write_weight` writes them.
    [[nodiscard]] std::string to_bytes() const;

    std::array<network::Row, feature_count> rows;
    std::array<Head, situation_count> heads;
};

}  // namespace sobremesa::connect4::outcome
