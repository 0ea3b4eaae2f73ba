// Where the tests find their files.
#pragma once

#include "base/files.hpp"

namespace sobremesa::testing {

/// A file of this project, by its path from the root.
[[nodiscard]] Path project_file(const Path& relative);

/// A file or folder in `tests/data`.
[[nodiscard]] Path test_data(const Path& relative);

}  // namespace sobremesa::testing
