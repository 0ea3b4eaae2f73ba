// Waiting for jobs that fall due.
#include "server/work_queue.hpp"

#include "base/os/machine.hpp"

namespace sobremesa::server {

WorkQueue::WorkQueue(int threads, std::size_t capacity, Priority priority) : capacity_(capacity) {
    while (std::ssize(threads_) < threads) {
        threads_.emplace_back([this, priority](const std::stop_token& stop) {
            if (priority == Priority::low) os::lower_thread_priority();
            while (const auto job = take(stop)) job();
        });
    }
}

bool WorkQueue::post(std::function<void()> job, std::chrono::milliseconds delay) {
    const std::scoped_lock lock(mutex_);
    if (jobs_.size() >= capacity_) return false;
    jobs_.emplace(Clock::now() + delay, std::move(job));
    changed_.notify_one();
    return true;
}

int WorkQueue::waiting() {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(jobs_.size());
}

std::function<void()> WorkQueue::take(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        const Clock::time_point due = jobs_.begin()->first;
        if (due <= Clock::now()) {
            if (jobs_.size() > 1) changed_.notify_one();  // Another thread watches over the next.
            return std::move(jobs_.extract(jobs_.begin()).mapped());
        }
        changed_.wait_until(lock, stop, due, [&] { return jobs_.empty() || jobs_.begin()->first != due; });
    }
    return {};
}

}  // namespace sobremesa::server
