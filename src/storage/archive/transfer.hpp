// Taking the games of a data directory out as a zip, and bringing those of another in.
#pragma once

#include <ctime>

#include "storage/merge/merge.hpp"

namespace sobremesa::storage {

/// The zip of the games' files, which is a data directory once it is unpacked. It has no key, no seat and none of the
/// other files that may lie beside them. Throws a Failure if there is nothing, or too much.
[[nodiscard]] std::string export_folder(const DataDir& dir, const std::tm& date);

/// Whether the bytes are a zip with nothing but the games' files.
[[nodiscard]] bool is_export(std::string_view zip);

/// Adds to the directory what another holds, which is `folder` or the only folder in it. Throws a Failure, with nothing
/// changed, if there is none.
Merged import_folder(const DataDir& dir, const Path& folder);

/// The same for a zip of one. Its warnings name the files as the zip does.
Merged import_archive(const DataDir& dir, std::string_view zip, const Progress& progress = {});

}  // namespace sobremesa::storage
