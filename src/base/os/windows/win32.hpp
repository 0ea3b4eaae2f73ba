// Windows' header, and its text and errors as ours. Every call is the wide one, so no code page matters.
#pragma once

#include <string>
#include <string_view>
#include <system_error>

// clang-format off: winsock2.h must come first.
#include <winsock2.h>
#include <windows.h>
// clang-format on

namespace sobremesa::os {

/// Text in a code page as UTF-16.
[[nodiscard]] std::wstring widen(std::string_view text, UINT code_page = CP_UTF8);

/// UTF-16 as UTF-8.
[[nodiscard]] std::string narrow(std::wstring_view text);

/// Why the last call failed: one of `std::errc` for the usual causes.
[[nodiscard]] std::error_code last_error();

/// With these, others may read, change, rename and delete a file that we have open, as on POSIX.
inline constexpr DWORD share_everything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Tries `call` until it works, for a quarter of a second at most, while its file is in another program's hands: an
/// antivirus or an indexer opens each new file for a moment. Returns its last error.
template <class Call>
[[nodiscard]] std::error_code patiently(const Call& call) {
    for (DWORD pause = 1; !call(); pause *= 2) {
        const std::error_code error = last_error();
        // A file that is open, or about to be deleted, may give either.
        const bool may_pass = error == std::errc::device_or_resource_busy || error == std::errc::permission_denied;
        if (!may_pass || pause > 128) return error;
        ::Sleep(pause);
    }
    return {};
}

}  // namespace sobremesa::os
