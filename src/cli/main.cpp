// Sobremesa: two table games in one program.
//
// Conecta 4 is played against the computer, with nicks, statistics, a replay and a top 10 kept in files. Generala is
// played with five dice, with its sheet in jugadas.csv. Both have exact solvers and a coach. docs/architecture.md
// says where each part is. This file turns what goes wrong into a message and an exit status.
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "base/os/process.hpp"
#include "cli/command_line.hpp"

namespace sobremesa::cli {
namespace {

/// Runs the program, and returns its exit status.
int run_program(const std::vector<std::string>& arguments) {
    const std::string code = requested_language(arguments);
    const auto language = views::parse_language(code);
    const auto complain = [&](const Message& message) {
        console::Screen(language.value_or(views::Language::spanish)).notify(message);
    };
    try {
        if (!language) throw UsageError("usage.bad_language", {{"value", code}});
        return run_command_line(arguments, *language);
    } catch (const UsageError& error) {
        complain({"usage.error", {{"cause", error.message()}}});
        return exit_wrong_usage;
    } catch (const Failure& failure) {
        complain(failure.message());
    } catch (const std::bad_alloc&) {
        complain({"error.memory"});
    } catch (const std::exception& error) {
        complain({"error.unexpected", {{"text", error.what()}}});
    }
    return exit_bad_input;
}

}  // namespace
}  // namespace sobremesa::cli

/// Hands the arguments over.
int main(int argc, char** argv) { return sobremesa::cli::run_program(sobremesa::os::start_program(argc, argv)); }
