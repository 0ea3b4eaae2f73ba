// What a server needs from the machine that it runs on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/os/desktop.hpp"
#include "base/os/machine.hpp"
#include "base/os/network.hpp"
#include "base/os/process.hpp"

namespace sobremesa {

/// Every IPv4 address of this machine but the loopback, the likeliest to reach the home's phones first: that of the
/// default route, and then those that a home router would give.
[[nodiscard]] std::vector<std::string> home_network_addresses();

/// The first of them, if there is one.
[[nodiscard]] std::optional<std::string> home_network_address();

/// Closes the socket in any program that this one starts.
inline void keep_from_children(std::uintptr_t socket) { os::prepare_to_listen(socket); }

using os::allow_open_files;
using os::lower_thread_priority;
using os::open_in_browser;

}  // namespace sobremesa
