// Joining the site to the sockets.
#include "server/server.hpp"

#include <fmt/format.h>

#include "base/host.hpp"
#include "server/listener.hpp"
#include "server/qr_code.hpp"
#include "server/site.hpp"
#include "server/tokens.hpp"

namespace sobremesa::server {

namespace {

/// The links that let other devices in: by the given address, and then by each of the machine's own.
std::vector<std::string> invitations_to(const Settings& settings, const std::string& key) {
    std::vector<std::string> links;
    const auto add = [&](const Address& address) {
        const std::string link = address.origin(settings.port) + (key.empty() ? "/" : "/?key=" + key);
        if (std::ranges::count(links, link) == 0) links.push_back(link);
    };
    if (settings.address) add(*settings.address);
    if (!settings.lan) return links;
    for (const std::string& own : home_network_addresses()) add({"http", own});
    return links;
}

}  // namespace

void serve(Settings settings, const std::function<void(const Addresses&)>& ready) {
    settings.service.dir.attempt([&] { settings.service.dir.require_writable(); });
    listen(settings.port, settings.lan, [&](int port) {
        settings.port = port;
        if (!settings.address) settings.address = Address::of_codespace(port);
        const std::string key = settings.lan ? stored_key(settings.service.dir) : "";
        settings.service.invitations = invitations_to(settings, key);
        settings.service.draw_qr_code = qr_code;
        Handler site = open_site(settings, key);
        ready({fmt::format("http://127.0.0.1:{}/", port), settings.service.invitations});
        return site;
    });
}

}  // namespace sobremesa::server
