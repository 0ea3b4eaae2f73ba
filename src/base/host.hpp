// Where the phones at home can reach this machine.
#pragma once

#include <string>
#include <vector>

namespace sobremesa {

/// Every IPv4 address of this machine but the loopback, the likeliest to reach the home's phones first: that of the
/// default route, and then those that a home router would give.
[[nodiscard]] std::vector<std::string> home_network_addresses();

}  // namespace sobremesa
