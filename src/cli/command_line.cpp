// The program's own command, and the language in which to read the rest.
#include "cli/command_line.hpp"

#include "base/environment.hpp"
#include "cli/commands.hpp"
#include "console/lobby.hpp"

namespace sobremesa::cli {
namespace {

/// No command: the menu of games, or the version.
int choose_game(const Invocation& call, const bool& version) {
    if (!version) return call.converse(console::run_lobby);
    console::print_line("sobremesa " SOBREMESA_VERSION);
    return exit_done;
}

}  // namespace

std::string requested_language(std::span<const std::string> arguments) {
    constexpr std::string_view joined = "--lang=";
    std::string code = environment_variable("SOBREMESA_LANG").value_or("es");
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (arguments[index].starts_with(joined)) code = arguments[index].substr(joined.size());
        if (index > 0 && arguments[index - 1] == "--lang") code = arguments[index];
    }
    return code;
}

int run_command_line(std::span<const std::string> arguments, views::Language language) {
    return Command::run_program(arguments, language, [](Command& program) {
        const auto version = std::make_shared<bool>();
        program.flag("--version", *version, "argument.version").runs(choose_game, version);
        add_connect4_commands(program);
        add_generala_commands(program);
        add_web_command(program);
    });
}

}  // namespace sobremesa::cli
