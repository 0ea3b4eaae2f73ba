// Windows' text and errors as ours.
#include "base/os/windows/win32.hpp"

namespace sobremesa::os {

std::wstring widen(std::string_view text, UINT code_page) {
    std::wstring wide(text.size(), L'\0');  // No byte gives more than one unit.
    const auto size = static_cast<int>(text.size());
    wide.resize(::MultiByteToWideChar(code_page, 0, text.data(), size, wide.data(), size));
    return wide;
}

std::string narrow(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');  // No unit gives more than three bytes.
    const auto size = static_cast<int>(text.size());
    bytes.resize(::WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
    return bytes;
}

std::error_code last_error() {
    using enum std::errc;
    switch (const DWORD code = ::GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_DRIVE:
            return make_error_code(no_such_file_or_directory);
        case ERROR_DIRECTORY:
            return make_error_code(not_a_directory);
        case ERROR_FILE_EXISTS:
        case ERROR_ALREADY_EXISTS:
            return make_error_code(file_exists);
        case ERROR_ACCESS_DENIED:
            return make_error_code(permission_denied);
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION:
        case ERROR_USER_MAPPED_FILE:
            return make_error_code(device_or_resource_busy);
        case ERROR_WRITE_PROTECT:
            return make_error_code(read_only_file_system);
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL:
            return make_error_code(no_space_on_device);
        case ERROR_FILE_TOO_LARGE:
            return make_error_code(file_too_large);
        default:
            return {static_cast<int>(code), std::system_category()};
    }
}

}  // namespace sobremesa::os
