// One thread waits for the signals, so no code runs under a signal handler's restrictions.
#include "base/interrupt.hpp"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

namespace sobremesa {
namespace {

/// How many `Uninterrupted` objects live.
std::atomic<int>& saves_under_way() {
    static std::atomic<int> count;
    return count;
}

}  // namespace

void exit_cleanly_on_interrupt(std::function<void()> farewell) {
    sigset_t signals;
    sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&signals, signal);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, farewell = std::move(farewell)] {
        using namespace std::chrono_literals;
        int received = 0;
        sigwait(&signals, &received);
        for (auto waited = 0ms; saves_under_way() > 0 && waited < 3s; ++waited) std::this_thread::sleep_for(1ms);
        farewell();
        std::_Exit(EXIT_SUCCESS);
    }).detach();
}

Uninterrupted::Uninterrupted() { ++saves_under_way(); }

Uninterrupted::~Uninterrupted() { --saves_under_way(); }

}  // namespace sobremesa
