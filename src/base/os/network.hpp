// What a server needs to know about the machine's network.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace sobremesa::os {

/// The IPv4 address of each adapter that is connected, but for the loopback.
[[nodiscard]] std::vector<std::string> adapter_addresses();

/// The IPv4 address from which the default route leaves, or an empty one. Nothing is sent to find it.
[[nodiscard]] std::string default_route_address();

/// Makes a new socket fit to listen: it takes a port that a stopped server has just left, never one that a running
/// server holds, and no program that this one starts inherits it. Call it before binding, and set no reuse option.
void prepare_to_listen(std::uintptr_t socket);

}  // namespace sobremesa::os
