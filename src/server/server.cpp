// Joining the site to the sockets.
#include "server/server.hpp"

#include <map>
#include <memory>
#include <mutex>

#include <fmt/format.h>

#include "base/host.hpp"
#include "server/listener.hpp"
#include "server/site.hpp"
#include "server/tokens.hpp"

namespace sobremesa::server {
namespace {

/// Passes on each kind of warning once a minute at most, since forty tables would all give the same ones.
Warn sparingly(Warn warn) {
    using Clock = std::chrono::steady_clock;
    struct Memory {
        std::mutex mutex;
        std::map<std::string, Clock::time_point> quiet_until;
    };
    return [warn = std::move(warn), memory = std::make_shared<Memory>()](const Message& message) {
        const std::scoped_lock lock(memory->mutex);
        if (Clock::now() < memory->quiet_until[message.key]) return;
        memory->quiet_until[message.key] = Clock::now() + std::chrono::minutes(1);
        warn(message);
    };
}

}  // namespace

void serve(Settings settings, const std::function<void(const Addresses&)>& ready) {
    settings.dir.warn = sparingly(settings.dir.warn);
    settings.dir.sheet_in_play = std::make_shared<storage::SheetInPlay>();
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
