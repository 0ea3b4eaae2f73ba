// Putting the machine's addresses in order.
#include "base/host.hpp"

#include <algorithm>
#include <tuple>

#include "base/os/network.hpp"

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

}  // namespace sobremesa
