// What the service remembers of each device between its calls.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "service/limits.hpp"
#include "service/routes.hpp"

namespace sobremesa::service {

/// A `State` for each device. When there are too many devices, one of them has to start again.
template <class State>
class PerDevice {
public:
    /// A route of the coach's lane whose `answer` has the caller's state to itself while it runs.
    [[nodiscard]] Route route(Json (*answer)(const Call&, State&)) const {
        const auto with_state = [devices = devices_, answer](const Call& call) {
            const std::shared_ptr<Entry> entry = devices->of(call.visitor.device);
            const std::scoped_lock lock(entry->mutex);
            return answer(call, entry->state);
        };
        return {with_state, Lane::coach};
    }

private:
    /// One device's state, and its lock.
    struct Entry {
        std::mutex mutex;
        State state;
    };

    /// The entries, which the routes share.
    struct Devices {
        std::mutex mutex;
        std::map<std::string, std::shared_ptr<Entry>> entries;

        /// The device's entry.
        std::shared_ptr<Entry> of(const std::string& device) {
            const std::scoped_lock lock(mutex);
            if (entries.contains(device)) return entries.at(device);
            if (entries.size() >= limits::practising_devices) entries.erase(entries.begin());
            return entries[device] = std::make_shared<Entry>();
        }
    };

    std::shared_ptr<Devices> devices_ = std::make_shared<Devices>();
};

}  // namespace sobremesa::service
