// `sobremesa web`: starts the server, and says where to find it.
#include "base/environment.hpp"
#include "cli/commands.hpp"
#include "console/qr_drawing.hpp"
#include "server/server.hpp"
#include "views/qr_code.hpp"

namespace sobremesa::cli {
namespace {

/// The options of `web`, each named as on the command line.
struct WebOptions {
    std::optional<int> port;
    std::optional<int> pace;  ///< In milliseconds.
    std::optional<server::Address> address;
    bool no_open = false;
    bool lan = false;
};

/// Serves the page until the program is stopped.
int web_serve(const Invocation& call, const WebOptions& options) {
    const console::Screen& screen = call.screen();
    server::Settings settings{{call.data_dir(), call.given_seed()}, call.language()};
    settings.port = options.port.value_or(settings.port);
    settings.lan = options.lan;
    settings.service.threads = core_count();
    settings.address = options.address;
    if (options.pace) settings.service.pace = std::chrono::milliseconds(*options.pace);
    exit_cleanly_on_interrupt([] {});
    server::serve(settings, [&](const server::Addresses& addresses) {
        console::print_line(addresses.local);
        screen.say({"web.host_link"});
        if (addresses.forwarded) screen.say({"web.host_forwarded", {{"link", *addresses.forwarded}}});
        screen.name_folder(settings.service.dir.root);
        const std::vector<std::string>& links = addresses.invitations;
        if (links.empty()) {
            screen.say({settings.lan ? "web.no_network" : "web.local_only"});
        } else {
            screen.say({settings.lan ? "web.invitation" : "web.forwarded", {{"link", links.front()}}});
            console::print_qr_code(views::qr_code(links.front()));
            for (const std::string& link : std::span(links).subspan(1))
                screen.say({"web.other_link", {{"link", link}}});
        }
        screen.say({"web.running"});
        if (options.no_open || server::open_as_host(settings.service.dir, addresses.local)) return;
        screen.notify({"web.no_browser"});
    });
    return exit_done;
}

}  // namespace

void add_web_command(const Command& program) {
    const auto options = std::make_shared<WebOptions>();
    const auto take_address = [options](const std::string& given) {
        options->address = server::Address::parse(given);
        if (!options->address) throw UsageError("web.bad_address", {{"text", given}});
    };
    program.add("web", "command.web")
        .number("--port", "N", options->port, 0, 65535, "argument.port")
        .flag("--no-open", options->no_open, "argument.no-open")
        .flag("--lan", options->lan, "argument.lan")
        .option("--address", "URL", take_address, "argument.address")
        .number("--pace", "MS", options->pace, 0, 10'000, "argument.pace")
        .runs(web_serve, options);
}

}  // namespace sobremesa::cli
