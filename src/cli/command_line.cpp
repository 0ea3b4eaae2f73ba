// The table of commands, and its translation to CLI11. A command's help is the catalogue's "command.NAME", and an
// argument's is "argument.NAME".
#include "cli/command_line.hpp"

#include <array>

#include <CLI/CLI.hpp>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "console/lobby.hpp"

namespace sobremesa::cli {
namespace {

/// A command and its arguments: "--flag", "--option=VALUE", or "VALUE" for one given by its place.
struct CommandSpec {
    std::string_view game;
    std::string_view name;
    std::string_view arguments;
    int (*run)(const Invocation&);
};

/// No command: the menu of games.
int choose_game(const Invocation& call) {
    if (!call.has("--version")) return call.converse(console::run_lobby);
    console::print_line("sobremesa " SOBREMESA_VERSION);
    return exit_done;
}

constexpr std::string_view common_arguments = "--data-dir=DIR --lang=es|en --seed=N";

/// Each game comes before its commands.
constexpr auto command_specs = std::to_array<CommandSpec>({
    {"", "", "--version", choose_game},
    {"conecta4", "", "--level=1..5 --tutor --resume", connect4_play},
    {"conecta4", "stats", "NICK --json", connect4_stats},
    {"conecta4", "top", "--all --json --csv", connect4_top},
    {"conecta4", "move", "--size=CxR --level=1..5 --time=MS --threads=N --no-book --one-based", connect4_move},
    {"conecta4", "solve", "--size=CxR --time=MS --threads=N --memory=MB --no-book --one-based --columns --stats",
     connect4_solve},
    {"conecta4", "analyze", "MOVES --size=CxR --time=MS --threads=N --no-book --one-based --json", connect4_analyze},
    {"conecta4", "review", "NICK --game=N --moves=MOVES --size=CxR --one-based --json", connect4_review},
    {"generala", "", "--players=A,B --computer=1..5 --real-dice --tutor --resume --doble --ace-straight",
     generala_play},
    {"generala", "score", "DICE --roll=1..3 --doble --ace-straight --json", generala_score},
    {"generala", "sheet", "FILE --zeros-open --doble --ace-straight --json", generala_sheet},
    {"generala", "advise",
     "--sheet=FILE --dice=DICE --roll=1..3 --zeros-open --batch --threads=N --doble --ace-straight --json",
     generala_advise},
    {"generala", "solve", "--threads=N --doble --ace-straight --json", generala_solve},
    {"generala", "review", "--game=N --threads=N --doble --ace-straight --json", generala_review},
    {"web", "", "--port=N --no-open --lan --pace=MS", web_serve},
});

/// Teaches `app` one argument, whose value will go to `values`.
void add_argument(CLI::App& app, std::string_view argument, Values& values, const console::Screen& screen) {
    const std::vector<std::string_view> parts = split(argument, "=");
    const std::string name(parts.front());
    const bool is_option = name.starts_with("--");
    const std::string help = screen.text({"argument." + name.substr(is_option ? 2 : 0)});
    if (is_option && parts.size() == 1) {
        app.add_flag_callback(name, [&values, name] { values[name] = ""; }, help);
        return;
    }
    app.add_option_function<std::string>(
           name, [&values, name](const std::string& value) { values[name] = value; }, help)
        ->type_name(is_option ? std::string(parts.back()) : "")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

/// Makes the root's help speak the screen's language. Its commands inherit that.
void localize_help(CLI::App& root, const console::Screen& screen) {
    root.option_defaults()->group(screen.text({"help.options"}));
    root.group(screen.text({"help.commands"}));
    root.set_help_flag("-h,--help", screen.text({"argument.help"}));
    root.get_formatter()->column_width(22);
    root.get_formatter()->label("Usage", screen.text({"help.usage"}));
    root.get_formatter()->label("OPTIONS", screen.text({"help.options_mark"}));
    root.get_formatter()->label("SUBCOMMAND", screen.text({"help.command_mark"}));
    root.get_formatter()->label("Positionals", screen.text({"help.arguments"}));
}

/// Adds every command to `root`, and returns CLI11's object for each, in the order of the table.
std::vector<CLI::App*> add_commands(CLI::App& root, Values& values, const console::Screen& screen) {
    std::vector<CLI::App*> apps;
    CLI::App* game = nullptr;
    for (const CommandSpec& spec : command_specs) {
        CLI::App* app = &root;
        if (!spec.name.empty()) {
            app = game->add_subcommand(std::string(spec.name));
        } else if (!spec.game.empty()) {
            app = game = root.add_subcommand(std::string(spec.game));
        }
        std::string key = "command";
        for (const std::string_view part : {spec.game, spec.name}) key += part.empty() ? "" : '.' + std::string(part);
        app->description(screen.text({key}));
        app->get_help_ptr()->group(screen.text({"help.options"}));
        for (const std::string_view list : {spec.arguments, common_arguments}) {
            for (const std::string_view argument : split(list, " ")) add_argument(*app, argument, values, screen);
        }
        apps.push_back(app);
    }
    root.get_subcommand("conecta4")->alias("connect4");
    return apps;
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
    const console::Screen screen(language);
    Values values;
    CLI::App root("", "sobremesa");
    localize_help(root, screen);
    root.allow_extras()->require_subcommand(0, 1);
    const std::vector<CLI::App*> apps = add_commands(root, values, screen);
    try {
        root.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForHelp&) {
        console::write(console::Stream::out, root.help());
        return exit_done;
    } catch (const CLI::ParseError& error) {
        // CLI11 complains in English, so only the option that it names is taken from its words.
        const std::vector<std::string_view> words = split(error.what(), " :");
        const auto option = std::ranges::find_if(words, [](std::string_view word) { return word.starts_with("--"); });
        throw UsageError("usage.no_value", {{"name", option != words.end() ? *option : arguments.back()}});
    }
    for (const std::string& extra : root.remaining(true)) {
        if (extra != "--") throw UsageError("usage.unknown", {{"name", extra}});
    }
    std::size_t chosen = apps.size() - 1;
    while (!apps[chosen]->parsed()) --chosen;
    return command_specs.at(chosen).run(Invocation(values, language));
}

}  // namespace sobremesa::cli
