// The date, as a game's record shows it.
#pragma once

#include <string>

namespace sobremesa {

/// The local date and time, to the minute: "2026-03-14 21:05".
[[nodiscard]] std::string local_time_now();

}  // namespace sobremesa
