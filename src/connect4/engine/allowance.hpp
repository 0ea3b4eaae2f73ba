// How much thinking is left for a job.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace sobremesa::connect4::engine {

using Clock = std::chrono::steady_clock;

/// Thinking ends at the first limit that is set.
struct Allowance {
    std::optional<std::uint64_t> nodes;
    std::optional<Clock::time_point> deadline;
    std::stop_token stop;

    /// Whether a limit has been reached.
    [[nodiscard]] bool is_spent() const {
        return nodes == 0 || stop.stop_requested() || (deadline && Clock::now() >= *deadline);
    }

    /// The first `percent` of what is left.
    [[nodiscard]] Allowance share(int percent) const {
        Allowance part = *this;
        if (nodes) part.nodes = *nodes - *nodes / 100 * (100 - percent);
        if (deadline) part.deadline = *deadline - (*deadline - Clock::now()) / 100 * (100 - percent);
        return part;
    }

    /// Takes away nodes that were visited.
    void spend(std::uint64_t visited) {
        if (nodes) *nodes -= std::min(*nodes, visited);
    }
};

}  // namespace sobremesa::connect4::engine
