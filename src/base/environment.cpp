// Environment variables and the count of cores.
#include "base/environment.hpp"

#include <algorithm>
#include <cstdlib>
#include <thread>

namespace sobremesa {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): the program never sets a variable.
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

std::optional<Path> cache_folder() {
    if (const auto cache = environment_variable("XDG_CACHE_HOME")) return Path(*cache) / "sobremesa";
    if (const auto home = environment_variable("HOME")) return Path(*home) / ".cache" / "sobremesa";
    return std::nullopt;
}

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

}  // namespace sobremesa
