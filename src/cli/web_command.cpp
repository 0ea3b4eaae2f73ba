// `sobremesa web`: starts the server, and says where to find it.
#include <array>
#include <memory>
#include <mutex>

#include "base/host.hpp"
#include "cli/commands.hpp"
#include "console/terminal.hpp"
#include "server/qr_code.hpp"
#include "server/server.hpp"

namespace sobremesa::cli {
namespace {

/// Prints a QR code, two rows to a line. Blocks are its light parts: white on black, where colours can be set.
void print_qr_code(const std::string& link) {
    constexpr std::array blocks{"█", "▀", "▄", " "};
    std::vector<std::string> rows = server::qr_code(link);
    rows.push_back(rows.front());
    for (std::size_t y = 0; y + 1 < rows.size(); y += 2) {
        std::string line;
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            line += blocks.at((rows[y][x] == '#' ? 2 : 0) + (rows[y + 1][x] == '#' ? 1 : 0));
        }
        console::print_line(console::is_styled(console::Stream::out) ? "\x1b[97;40m" + line + "\x1b[0m" : line);
    }
}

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

int web_serve(const Invocation& call) {
    const console::Screen& screen = call.screen();
    server::Settings settings{.dir = call.data_dir(), .lan = call.has("--lan")};
    settings.language = call.language();
    settings.dir.warn = sparingly(settings.dir.warn);
    settings.dir.sheet_in_play = std::make_shared<players::SheetInPlay>();
    if (call.has("--seed")) settings.seed = call.seed();
    settings.port = call.number("--port", 0, 65535).value_or(settings.port);
    if (const auto pace = call.number("--pace", 0, 10'000)) settings.pace = std::chrono::milliseconds(*pace);
    exit_cleanly_on_interrupt([] {});
    server::serve(settings, [&](const server::Addresses& addresses) {
        console::print_line(addresses.local);
        screen.say({"data_dir", {{"folder", absolute(settings.dir.root).lexically_normal().string()}}});
        if (!addresses.invitation.empty()) {
            screen.say({"web.invitation", {{"link", addresses.invitation}}});
            print_qr_code(addresses.invitation);
        } else {
            screen.say({settings.lan ? "web.no_network" : "web.local_only"});
        }
        screen.say({"web.running"});
        if (!call.has("--no-open") && !open_in_browser(addresses.local)) screen.notify({"web.no_browser"});
    });
    return exit_done;
}

}  // namespace sobremesa::cli
