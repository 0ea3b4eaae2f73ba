// The limits of one call to the solver.
#include "connect4/solver/budget.hpp"

#include <algorithm>

namespace sobremesa::connect4 {
namespace {

/// About a tenth of a millisecond of search.
constexpr std::uint64_t nodes_per_check = 256;
constexpr std::chrono::milliseconds report_interval{100};

}  // namespace

Budget::Budget(const Limits& limits, const std::stop_token& stop, const SolveCallback& progress)
    : limits_(limits), stop_(stop), progress_(progress) {}

int Budget::take_nodes() {
    if (is_spent()) return 0;
    const std::uint64_t end = std::min(turn_end_, limits_.nodes.value_or(turn_end_));
    std::uint64_t spent = nodes_;
    std::uint64_t granted = 0;
    do {
        granted = spent < end ? std::min(nodes_per_check, end - spent) : 0;
    } while (!nodes_.compare_exchange_weak(spent, spent + granted));
    return static_cast<int>(granted);
}

bool Budget::is_spent() const {
    return stop_.stop_requested() || (limits_.nodes && nodes_ >= *limits_.nodes) || !has_time({});
}

void Budget::report() {
    if (!progress_) return;
    const Clock::time_point now = Clock::now();
    if (now - last_report_ < report_interval) return;
    last_report_ = now;
    progress_({score_, nodes_, now - start_});
}

}  // namespace sobremesa::connect4
