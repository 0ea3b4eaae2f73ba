// The limits of one call to the solver, and the count of what it has spent.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <stop_token>

#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4 {

/// Hands out nodes to the searching threads, a few at a time, until a limit is reached.
class Budget {
public:
    /// Starts the clock. The arguments must outlive the budget.
    Budget(const Limits& limits, const std::stop_token& stop, const SolveCallback& progress);

    /// How many nodes the calling thread may search before it asks again; 0 means stop. They count as spent.
    [[nodiscard]] int take_nodes();
    /// Takes back nodes that a thread did not use.
    void return_nodes(int unused) { nodes_ -= static_cast<std::uint64_t>(unused); }
    /// The nodes spent.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    /// Whether a limit has been reached or a stop requested.
    [[nodiscard]] bool is_spent() const;

    /// Whether the deadline, if there is one, is more than `span` away.
    [[nodiscard]] bool has_time(std::chrono::milliseconds span) const {
        return !limits_.deadline || Clock::now() + span < *limits_.deadline;
    }

    /// Hands out about `nodes` more, and then none until the next turn starts.
    void start_turn(std::uint64_t nodes) { turn_end_ = nodes_ + nodes; }

    /// Sets the bounds that progress reports show.
    void show(Bounds score) { score_ = score; }
    /// Reports progress if it is time to. Only for the thread that made the budget.
    void report();

private:
    using Clock = Limits::Clock;

    const Limits& limits_;
    const std::stop_token& stop_;
    const SolveCallback& progress_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point last_report_ = start_;
    Bounds score_;
    std::uint64_t turn_end_ = std::numeric_limits<std::uint64_t>::max();
    std::atomic<std::uint64_t> nodes_ = 0;
};

}  // namespace sobremesa::connect4
