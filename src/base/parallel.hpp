// Doing many independent jobs on several threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace sobremesa {

/// Calls `work` with each number below `count`, in order, on up to `threads` threads, the caller's included. It also
/// gets the thread's own number, from 0. If a call throws, no more begin, and the first exception is thrown here.
inline void for_each_in_parallel(std::size_t count, int threads,
                                 const std::function<void(std::size_t index, int thread)>& work) {
    std::atomic<std::size_t> next = 0;
    std::exception_ptr failure;
    std::once_flag first_failure;
    const auto take_jobs = [&](int thread) {
        try {
            for (std::size_t index = next++; index < count; index = next++) work(index, thread);
        } catch (...) {
            next = count;
            std::call_once(first_failure, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) < count; ++thread)
            helpers.emplace_back(take_jobs, thread);
        take_jobs(0);
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace sobremesa
