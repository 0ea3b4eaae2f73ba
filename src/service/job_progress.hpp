// How far the long jobs that each device waits for have come.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace sobremesa::service {

/// The jobs under way, by their names in the call `progress`. Any thread may use it.
class JobProgress {
public:
    /// Notes the part of a device's job that is done. At 1 the job is forgotten.
    void note(const std::string& device, const std::string& job, double done) {
        const std::scoped_lock lock(mutex_);
        parts_[{device, job}] = done;
        if (done >= 1) parts_.erase({device, job});
    }

    /// That part; nothing unless the job is under way for the device.
    [[nodiscard]] std::optional<double> of(const std::string& device, const std::string& job) {
        const std::scoped_lock lock(mutex_);
        const auto found = parts_.find({device, job});
        return found != parts_.end() ? std::optional(found->second) : std::nullopt;
    }

private:
    std::mutex mutex_;
    std::map<std::pair<std::string, std::string>, double> parts_;
};

}  // namespace sobremesa::service
