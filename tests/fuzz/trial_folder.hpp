// A data directory that lives as long as one input.
#pragma once

#include <algorithm>
#include <string_view>

#include "fuzz/promises.hpp"
#include "storage/data_dir.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::fuzz {

/// A scratch folder with a `DataDir` over it, whose warnings are counted and must be tellable.
struct TrialFolder : testing::ScratchFolder {
    mutable int warnings = 0;
    storage::DataDir dir{path(), [this](const Message& warning) {
                             require_tellable(warning);
                             ++warnings;
                         }};

    /// Creates or replaces a file in it, and returns its path.
    [[nodiscard]] Path file_with(const Path& name, std::string_view bytes) const {
        write(name, bytes);
        return path() / name;
    }

    /// Whether these bytes are still in the file, or in a backup.
    [[nodiscard]] bool has_kept(const Path& file, std::string_view bytes) const {
        const Path backups = dir.hidden() / "backups";
        const auto is_copy = [&](const std::string& name) { return read(backups / name) == bytes; };
        return read(file) == bytes || std::ranges::any_of(list_folder(backups), is_copy);
    }
};

}  // namespace sobremesa::fuzz
