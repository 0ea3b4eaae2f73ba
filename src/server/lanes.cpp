// How many threads each lane has, and how many jobs may wait in it.
#include "server/lanes.hpp"

#include <algorithm>

#include "base/environment.hpp"
#include "server/limits.hpp"
#include "service/limits.hpp"

namespace sobremesa::server {

using enum WorkQueue::Priority;

// The desk's many threads wait for the disk, which syncs their saves together. Some also queue for the directory's
// lock, to begin or end a game, and must leave enough for the moves.
Lanes::Lanes()
    : queues_{{{96, limits::waiting_requests, normal},
               {2, service::limits::tables, low},
               {std::clamp(core_count() / 2, 1, 4), service::limits::tables, low},
               {1, service::limits::tables, low},
               {2, limits::waiting_searches, low}}},
      clock_(1, 1, normal) {}

bool Lanes::post(service::Lane lane, Job job, std::chrono::milliseconds delay) {
    return queues_.at(static_cast<std::size_t>(lane)).post(std::move(job), delay);
}

int Lanes::waiting(service::Lane lane) { return queues_.at(static_cast<std::size_t>(lane)).waiting(); }

Lanes::Time Lanes::now() const {
    return std::chrono::duration_cast<Time>(start_date_.time_since_epoch() +
                                            (std::chrono::steady_clock::now() - start_));
}

void Lanes::every_second(const Job& job) {
    const auto again = [this, job] {
        job();
        every_second(job);
    };
    std::ignore = clock_.post(again, std::chrono::seconds(1));  // Nothing else is in that queue.
}

void Lanes::stop() {
    clock_.stop();
    for (WorkQueue& lane : queues_) lane.stop();
}

}  // namespace sobremesa::server
