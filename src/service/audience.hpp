// The devices that watch a table.
#pragma once

#include <algorithm>
#include <vector>

#include "service/limits.hpp"
#include "service/service.hpp"

namespace sobremesa::service {

/// One stream of a table's states.
struct Watcher {
    Visitor visitor;
    Push push;
    Scheduler::Time heard{};  ///< When its tab last said that it is there.

    /// Whether it is the stream of the tab from which `caller` calls.
    [[nodiscard]] bool is_tab_of(const Visitor& caller) const {
        return !visitor.tab.empty() && visitor.tab == caller.tab && visitor.device == caller.device;
    }
};

/// The watchers of one table.
class Audience {
public:
    /// Each of them.
    [[nodiscard]] const std::vector<Watcher>& watchers() const { return watchers_; }
    /// Whether the device is among them.
    [[nodiscard]] bool has(const std::string& device) const {
        return std::ranges::any_of(watchers_, [&](const Watcher& each) { return each.visitor.device == device; });
    }

    /// Adds one, in place of any earlier stream of the same tab.
    void add(Watcher watcher) {
        std::erase_if(watchers_, [&](const Watcher& each) { return each.is_tab_of(watcher.visitor); });
        watchers_.push_back(std::move(watcher));
    }

    /// Notes that the caller's tab is there, and returns whether it has a stream.
    bool hear_from(const Visitor& caller, Scheduler::Time now) {
        const auto own = std::ranges::find_if(watchers_, [&](const Watcher& each) { return each.is_tab_of(caller); });
        if (own != watchers_.end()) own->heard = now;
        return own != watchers_.end();
    }

    /// Drops the streams that were closed and the tabs that fell silent, and returns whether there were any.
    bool drop_absent(Scheduler::Time now) {
        return 0 < std::erase_if(watchers_, [&](const Watcher& each) {
                   const bool is_silent = !each.visitor.tab.empty() && now - each.heard > limits::silence;
                   return is_silent || each.visitor.gone.stop_requested();
               });
    }

private:
    std::vector<Watcher> watchers_;
};

}  // namespace sobremesa::service
