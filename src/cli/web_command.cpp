// `sobremesa web`: starts the server, and says where to find it.
#include "base/host.hpp"
#include "cli/commands.hpp"
#include "console/qr_drawing.hpp"
#include "server/qr_code.hpp"
#include "server/server.hpp"

namespace sobremesa::cli {

int web_serve(const Invocation& call) {
    const console::Screen& screen = call.screen();
    server::Settings settings{.dir = call.data_dir(), .lan = call.has("--lan")};
    settings.language = call.language();
    if (call.has("--seed")) settings.seed = call.seed();
    settings.port = call.number("--port", 0, 65535).value_or(settings.port);
    if (const auto pace = call.number("--pace", 0, 10'000)) settings.pace = std::chrono::milliseconds(*pace);
    exit_cleanly_on_interrupt([] {});
    server::serve(settings, [&](const server::Addresses& addresses) {
        console::print_line(addresses.local);
        screen.name_folder(settings.dir.root);
        if (!addresses.invitation.empty()) {
            screen.say({"web.invitation", {{"link", addresses.invitation}}});
            console::print_qr_code(server::qr_code(addresses.invitation));
        } else {
            screen.say({settings.lan ? "web.no_network" : "web.local_only"});
        }
        screen.say({"web.running"});
        if (!call.has("--no-open") && !open_in_browser(addresses.local)) screen.notify({"web.no_browser"});
    });
    return exit_done;
}

}  // namespace sobremesa::cli
