// The system's clock in the user's time zone.
#include "base/clock.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace sobremesa {

std::string local_time_now() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    ::localtime_r(&now, &local);
    return fmt::format("{:%Y-%m-%d %H:%M}", local);
}

}  // namespace sobremesa
