// Joining the router to the sockets, and finding where the phones at home can reach them.
#include "server/server.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "base/os/desktop.hpp"
#include "base/os/network.hpp"
#include "server/gate.hpp"
#include "server/listener.hpp"
#include "server/plain_pages.hpp"
#include "server/tokens.hpp"

namespace sobremesa::server {
namespace {

/// Every IPv4 address of this machine but the loopback, the likeliest to reach the home's phones first: that of the
/// default route, and then those that a home router would give.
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

}  // namespace

namespace {

/// The origins by which other devices come: the given address, and then each of the machine's own.
std::vector<std::string> origins_of(const Settings& settings) {
    std::vector<std::string> origins;
    const auto add = [&](const Address& address) {
        const std::string origin = address.origin(settings.port);
        if (std::ranges::count(origins, origin) == 0) origins.push_back(origin);
    };
    if (settings.address) add(*settings.address);
    if (!settings.lan) return origins;
    for (const std::string& own : home_network_addresses()) add({"http", own});
    return origins;
}

}  // namespace

void serve(Settings settings, const std::function<void(const Addresses&)>& ready) {
    settings.service.dir.attempt([&] { settings.service.dir.require_writable(); });
    Keys keys;
    const auto start = [&](int port) {
        settings.port = port;
        if (!settings.address) settings.address = Address::of_codespace(port);
        keys = stored_keys(settings.service.dir);
        settings.service.entrance = {origins_of(settings), keys.guest};
        Addresses addresses{service::keyed_link(Address{"http", "127.0.0.1"}.origin(port), keys.host)};
        if (settings.address) addresses.forwarded = service::keyed_link(settings.address->origin(port), keys.host);
        for (const std::string& origin : settings.service.entrance.origins) {
            addresses.invitations.push_back(service::keyed_link(origin, keys.guest));
        }
        Handler router = open_router(settings, keys);
        ready(addresses);
        return router;
    };
    listen(settings.port, settings.lan, start, [&](const Request& request) { return is_hosts_import(request, keys); });
}

bool open_as_host(const storage::DataDir& dir, const std::string& link) {
    if (os::are_arguments_private()) return os::open_in_browser(link);
    const Path file = std::filesystem::absolute(dir.hidden() / "web-open.html");
    return dir.attempt([&] { write_secret(file, forwarding_page(link)); }) && os::open_in_browser(file.string());
}

}  // namespace sobremesa::server
