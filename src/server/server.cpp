// Joining the site to the sockets.
#include "server/server.hpp"

#include <fmt/format.h>

#include "base/host.hpp"
#include "server/gate.hpp"
#include "server/listener.hpp"
#include "server/site.hpp"

namespace sobremesa::server {

void serve(Settings settings, const std::function<void(const Addresses&)>& ready) {
    listen(settings.port, settings.lan, [&](int port) {
        settings.port = port;
        const std::string key = settings.lan ? stored_key(settings.dir) : "";
        const auto home = settings.lan ? home_network_address() : std::nullopt;
        const Addresses addresses{fmt::format("http://127.0.0.1:{}/", port),
                                  home ? fmt::format("http://{}:{}/?key={}", *home, port, key) : ""};
        Handler site = open_site(settings, key, addresses.invitation);
        ready(addresses);
        return site;
    });
}

}  // namespace sobremesa::server
