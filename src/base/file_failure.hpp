// What to tell a person when the system refuses to read or write a file.
#pragma once

#include <filesystem>
#include <system_error>

#include "base/message.hpp"

namespace sobremesa {

/// The failure to read `file`, with its cause.
[[nodiscard]] Failure unreadable(const std::filesystem::path& file, std::error_code error);

/// The failure to write `file`, with its cause.
[[nodiscard]] Failure unwritable(const std::filesystem::path& file, std::error_code error);

}  // namespace sobremesa
