// When a search ends. The solver and the engine both take these limits, with a `std::stop_token` beside them.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>

namespace sobremesa::connect4 {

/// A search gives up at the first limit that is set, and returns what it has. By default, never.
struct Limits {
    using Clock = std::chrono::steady_clock;

    std::optional<Clock::time_point> deadline;  ///< When to give up.
    /// The most positions to search. With one thread, no deadline and empty tables, the same number gives the same
    /// result on every machine.
    std::optional<std::uint64_t> nodes;

    /// Whether no time or no node is left.
    [[nodiscard]] bool is_spent() const { return nodes == 0 || (deadline && Clock::now() >= *deadline); }

    /// The first `percent` of what is left.
    [[nodiscard]] Limits share(int percent) const {
        Limits part = *this;
        if (nodes) part.nodes = *nodes - *nodes / 100 * (100 - percent);
        if (deadline) part.deadline = *deadline - (*deadline - Clock::now()) / 100 * (100 - percent);
        return part;
    }

    /// Takes away nodes that were visited.
    void spend(std::uint64_t visited) {
        if (nodes) *nodes -= std::min(*nodes, visited);
    }
};

}  // namespace sobremesa::connect4
