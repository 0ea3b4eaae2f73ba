// A scratch data directory that remembers its warnings.
#pragma once

#include <string>
#include <vector>

#include "storage/data_dir.hpp"
#include "support/failure.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::testing {

/// A scratch folder with a `DataDir` over it.
struct DataFolder : ScratchFolder {
    std::vector<std::string> warnings;  ///< The summary of each.
    storage::DataDir dir{path(), [this](const Message& message) { warnings.push_back(summary(message)); }};
};

}  // namespace sobremesa::testing
