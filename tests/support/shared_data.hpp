// Where the tests find their files.
#pragma once

#include <optional>

#include "base/files.hpp"

namespace sobremesa::testing {

/// A file of this project, by its path from the root.
[[nodiscard]] Path project_file(const Path& relative);

/// A file or folder of the optional `shared` folder beside the project. A test that gets nothing skips itself.
[[nodiscard]] std::optional<Path> shared_data(const Path& relative);

}  // namespace sobremesa::testing
