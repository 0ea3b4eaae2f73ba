// Paths from the project's root, which the build supplies.
#include "support/shared_data.hpp"

namespace sobremesa::testing {

Path project_file(const Path& relative) { return Path(SOBREMESA_SOURCE_DIR) / relative; }

std::optional<Path> shared_data(const Path& relative) {
    Path path = project_file("../shared") / relative;
    if (!std::filesystem::exists(path)) return std::nullopt;
    return path;
}

}  // namespace sobremesa::testing
