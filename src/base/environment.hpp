// What the program learns from the machine and the user's environment.
#pragma once

#include <optional>
#include <string>

#include "base/files.hpp"

namespace sobremesa {

/// The variable's value, or nothing if it is unset or empty.
[[nodiscard]] std::optional<std::string> environment_variable(const char* name);

/// Where to keep what can be recomputed: $XDG_CACHE_HOME/sobremesa, else ~/.cache/sobremesa (on Windows,
/// %LOCALAPPDATA%/sobremesa), else nowhere.
[[nodiscard]] std::optional<Path> cache_folder();

/// How many cores this process may use; at least 1.
[[nodiscard]] int core_count();

}  // namespace sobremesa
