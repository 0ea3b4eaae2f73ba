// The tables that the first screen lists.
#pragma once

#include "service/call.hpp"

namespace sobremesa::service {

/// The `tables` at which somebody is playing now, and the caller's own unfinished games. If the call asks for them, the
/// caller's latest `finished` games too. Each list has its newest game first.
[[nodiscard]] Json list_tables(const Call& call);

}  // namespace sobremesa::service
