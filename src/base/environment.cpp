// Environment variables and the count of cores.
#include "base/environment.hpp"

#include <algorithm>

#include "base/os/machine.hpp"
#include "base/os/process.hpp"

namespace sobremesa {

std::optional<std::string> environment_variable(const char* name) {
    std::string value = os::variable(name);
    if (value.empty()) return std::nullopt;
    return value;
}

std::optional<Path> cache_folder() {
    const auto chosen = environment_variable("XDG_CACHE_HOME");
    const Path caches = chosen ? Path(*chosen) : os::caches_folder();
    if (caches.empty()) return std::nullopt;
    return caches / "sobremesa";
}

int core_count() {
    static const int count = std::max(1, os::usable_cores());
    return count;
}

}  // namespace sobremesa
