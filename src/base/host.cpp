// Putting the machine's addresses in order.
#include "base/host.hpp"

#include <algorithm>

namespace sobremesa {

std::vector<std::string> home_network_addresses() {
    std::vector<std::string> addresses = os::adapter_addresses();
    const std::string routed = os::default_route_address();
    // Home routers give out 192.168.x.x, which containers and tunnels seldom use.
    std::ranges::stable_sort(addresses, {}, [&](const std::string& address) {
        return std::pair(address != routed, !address.starts_with("192.168."));
    });
    return addresses;
}

std::optional<std::string> home_network_address() {
    const std::vector<std::string> addresses = home_network_addresses();
    return addresses.empty() ? std::nullopt : std::optional(addresses.front());
}

}  // namespace sobremesa
