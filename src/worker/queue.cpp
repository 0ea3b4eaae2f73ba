// Ordering jobs by their time, on a clock that never goes back.
#include "worker/queue.hpp"

#include <algorithm>

namespace sobremesa::worker {
namespace {

/// What `Clock` reads.
template <class Clock>
Queue::Time reading_of() {
    return std::chrono::duration_cast<Queue::Time>(Clock::now().time_since_epoch());
}

}  // namespace

Queue::Queue(Admission admits)
    : admits_(std::move(admits)),
      offset_(reading_of<std::chrono::system_clock>() - reading_of<std::chrono::steady_clock>()) {}

bool Queue::post(service::Lane lane, Job job, std::chrono::milliseconds delay) {
    if (!admits_(lane)) return false;
    jobs_.emplace(now() + delay, Waiting{lane, std::move(job)});
    return true;
}

int Queue::waiting(service::Lane lane) {
    return static_cast<int>(std::ranges::count_if(jobs_, [&](const auto& entry) { return entry.second.lane == lane; }));
}

Queue::Time Queue::now() const { return offset_ + reading_of<std::chrono::steady_clock>(); }

void Queue::run_desk() {
    while (run_first(true)) {
    }
}

void Queue::run_search() { run_first(false); }

std::optional<std::chrono::milliseconds> Queue::next(bool at_desk) const {
    const auto found = first(at_desk);
    if (found == jobs_.end()) return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(std::max(found->first - now(), Time{}));
}

Queue::Jobs::const_iterator Queue::first(bool at_desk) const {
    return std::ranges::find_if(
        jobs_, [&](const auto& entry) { return (entry.second.lane == service::Lane::desk) == at_desk; });
}

bool Queue::run_first(bool at_desk) {
    const auto found = first(at_desk);
    if (found == jobs_.end() || found->first > now()) return false;
    jobs_.extract(found).mapped().job();
    return true;
}

}  // namespace sobremesa::worker
