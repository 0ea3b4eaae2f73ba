// Putting the machine's addresses in order.
#include "base/host.hpp"

#include <algorithm>
#include <tuple>

namespace sobremesa {

std::vector<std::string> home_network_addresses() {
    std::vector<os::Adapter> adapters = os::adapters();
    // Home routers give out 192.168.x.x, which containers and tunnels seldom use.
    std::ranges::stable_sort(adapters, {}, [](const os::Adapter& adapter) {
        return std::tuple(!adapter.route_cost, adapter.route_cost, !adapter.address.starts_with("192.168."));
    });
    std::vector<std::string> addresses(adapters.size());
    std::ranges::transform(adapters, addresses.begin(), &os::Adapter::address);
    return addresses;
}

std::optional<std::string> home_network_address() {
    const std::vector<std::string> addresses = home_network_addresses();
    return addresses.empty() ? std::nullopt : std::optional(addresses.front());
}

}  // namespace sobremesa
