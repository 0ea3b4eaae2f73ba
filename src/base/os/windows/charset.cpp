// Converting text on Windows, whose converter takes code pages and its own UTF-16.
#include "base/os/charset.hpp"

#include <algorithm>

#include "base/os/wide_text.hpp"
#include "base/os/windows/win32.hpp"

namespace sobremesa::os {
namespace {

/// Text in code page 1252. Windows turns its five unassigned bytes into control characters, so they are replaced here.
std::string from_windows_1252(std::string_view bytes) {
    std::wstring units = widen(bytes, 1252);
    std::ranges::replace_if(units, [](wchar_t unit) { return unit >= 0x80 && unit < 0xa0; }, L'\ufffd');
    return narrow(units);
}

}  // namespace

std::string convert(std::string_view bytes, Charset from) {
    if (from == Charset::windows_1252) return from_windows_1252(bytes);
    if (unit_bytes(from) == 2) return narrow(units_of<std::wstring>(bytes, from == Charset::utf16_be));
    return from_utf32(bytes, from == Charset::utf32_be);
}

}  // namespace sobremesa::os
