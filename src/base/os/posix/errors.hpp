// POSIX's errors as the standard library's.
#pragma once

#include <cerrno>
#include <system_error>

namespace sobremesa::os {

/// Why the last call failed. A quota that is used up is a full disk to its user.
[[nodiscard]] inline std::error_code last_error() {
    return {errno == EDQUOT ? ENOSPC : errno, std::generic_category()};
}

}  // namespace sobremesa::os
