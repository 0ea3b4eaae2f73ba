// Leaving cleanly on Ctrl-C, a closed terminal or a request to stop, whatever the program is doing.
#pragma once

#include <functional>

namespace sobremesa {

/// From now on those signals run `farewell` and end the program with status 0. Call it before any thread starts.
/// A later call only changes the farewell.
void exit_cleanly_on_interrupt(std::function<void()> farewell);

/// While one of these lives, an interrupt waits, for a few seconds at most, so that a save can finish.
class Uninterrupted {
public:
    /// Starts to hold interrupts back.
    Uninterrupted();
    /// Lets them through.
    ~Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted(Uninterrupted&&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    Uninterrupted& operator=(Uninterrupted&&) = delete;
};

}  // namespace sobremesa
