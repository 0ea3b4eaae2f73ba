// Which commands there are, what arguments each takes, and their help.
#pragma once

#include <span>
#include <string>

#include "cli/invocation.hpp"

namespace sobremesa::cli {

/// The language code that the arguments or $SOBREMESA_LANG give. It is needed first, to word any complaint.
[[nodiscard]] std::string requested_language(std::span<const std::string> arguments);

/// Parses the arguments, runs their command or prints its help, and returns the exit status.
int run_command_line(std::span<const std::string> arguments, views::Language language);

}  // namespace sobremesa::cli
