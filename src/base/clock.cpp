// The system's clock in the user's time zone.
#include "base/clock.hpp"

#include <fmt/chrono.h>

#include "base/os/process.hpp"

namespace sobremesa {

std::string local_time_now() { return fmt::format("{:%Y-%m-%d %H:%M}", os::local_time(std::time(nullptr))); }

}  // namespace sobremesa
