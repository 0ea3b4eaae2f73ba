// How far the review that each device waits for has come.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace sobremesa::service {

/// The reviews under way. Any thread may use it.
class ReviewProgress {
public:
    /// Notes the part of a device's review that is done. At 1 the review is forgotten.
    void note(const std::string& device, double done) {
        const std::scoped_lock lock(mutex_);
        by_device_[device] = done;
        if (done >= 1) by_device_.erase(device);
    }

    /// That part; nothing unless a review is under way for the device.
    [[nodiscard]] std::optional<double> of(const std::string& device) {
        const std::scoped_lock lock(mutex_);
        return by_device_.contains(device) ? std::optional(by_device_.at(device)) : std::nullopt;
    }

private:
    std::mutex mutex_;
    std::map<std::string, double> by_device_;
};

}  // namespace sobremesa::service
