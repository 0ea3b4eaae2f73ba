// `sobremesa web`: starts the server, and says where to find it.
#include "base/host.hpp"
#include "cli/commands.hpp"
#include "console/qr_drawing.hpp"
#include "server/qr_code.hpp"
#include "server/server.hpp"

namespace sobremesa::cli {
namespace {

/// The options of `web`, each named as on the command line.
struct WebOptions {
    std::optional<int> port;
    std::optional<int> pace;  ///< In milliseconds.
    bool no_open = false;
    bool lan = false;
};

/// Serves the page until the program is stopped.
int web_serve(const Invocation& call, const WebOptions& options) {
    const console::Screen& screen = call.screen();
    server::Settings settings{.dir = call.data_dir(), .lan = options.lan};
    settings.language = call.language();
    settings.seed = call.given_seed();
    settings.port = options.port.value_or(settings.port);
    if (options.pace) settings.pace = std::chrono::milliseconds(*options.pace);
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
        if (!options.no_open && !open_in_browser(addresses.local)) screen.notify({"web.no_browser"});
    });
    return exit_done;
}

}  // namespace

void add_web_command(const Command& program) {
    const auto options = std::make_shared<WebOptions>();
    program.add("web", "command.web")
        .number("--port", "N", options->port, 0, 65535, "argument.port")
        .flag("--no-open", options->no_open, "argument.no-open")
        .flag("--lan", options->lan, "argument.lan")
        .number("--pace", "MS", options->pace, 0, 10'000, "argument.pace")
        .runs(web_serve, options);
}

}  // namespace sobremesa::cli
