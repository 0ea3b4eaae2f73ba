// Threads that do what the network thread must not wait for: files and searches.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace sobremesa::server {

/// A bounded queue of jobs, and the threads that run them in the order in which they fall due.
class WorkQueue {
public:
    /// Whether the threads give way to others.
    enum class Priority { normal, low };

    /// Starts the threads. They end with the queue, and drop the jobs that are left.
    WorkQueue(int threads, std::size_t capacity, Priority priority);

    /// Queues a job, which must not throw, to run after `delay`. Returns false, and drops it, if the queue is full.
    [[nodiscard]] bool post(std::function<void()> job, std::chrono::milliseconds delay = {});
    /// How many jobs have yet to start.
    [[nodiscard]] int waiting();
    /// Waits for the jobs that are running, and starts no more.
    void stop() { threads_.clear(); }

private:
    using Clock = std::chrono::steady_clock;

    /// Waits for the next job that is due. It is empty once `stop` is requested.
    std::function<void()> take(const std::stop_token& stop);

    std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::multimap<Clock::time_point, std::function<void()>> jobs_;
    std::vector<std::jthread> threads_;
};

}  // namespace sobremesa::server
