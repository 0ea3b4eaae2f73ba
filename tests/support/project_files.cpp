// Paths from the project's root, which the build supplies.
#include "support/project_files.hpp"

namespace sobremesa::testing {

Path project_file(const Path& relative) { return Path(SOBREMESA_SOURCE_DIR) / relative; }

Path test_data(const Path& relative) { return project_file("tests/data") / relative; }

}  // namespace sobremesa::testing
