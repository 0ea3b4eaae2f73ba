// The byte-order marks. The system does the converting.
#include "base/encoding.hpp"

#include <algorithm>
#include <optional>

#include "base/os/charset.hpp"
#include "base/text.hpp"

namespace sobremesa {
namespace {

/// The wide encoding that the file's mark names.
std::optional<os::Charset> marked_charset(std::string_view bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return os::Charset::utf32_le;
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return os::Charset::utf32_be;
    if (bytes.starts_with("\xff\xfe")) return os::Charset::utf16_le;
    if (bytes.starts_with("\xfe\xff")) return os::Charset::utf16_be;
    return std::nullopt;
}

/// Whether the bytes are UTF-8. They are decoded a piece at a time, as code points take four times the room.
bool is_utf8(std::string_view bytes) {
    constexpr std::size_t piece_bytes = 4096;
    while (!bytes.empty()) {
        std::size_t end = std::min(piece_bytes, bytes.size());
        while (end < bytes.size() && (bytes[end] & 0xC0) == 0x80) ++end;
        if (!is_ascii(bytes.substr(0, end)) && !code_points(bytes.substr(0, end))) return false;
        bytes.remove_prefix(end);
    }
    return true;
}

}  // namespace

std::string_view wide_mark_of(std::string_view bytes) {
    const auto wide = marked_charset(bytes);
    return bytes.substr(0, wide ? unit_bytes(*wide) : 0);
}

std::string decode_text(std::string_view bytes) {
    if (const auto wide = marked_charset(bytes)) return os::convert(bytes.substr(unit_bytes(*wide)), *wide);
    if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
    return is_utf8(bytes) ? std::string(bytes) : os::convert(bytes, os::Charset::windows_1252);
}

}  // namespace sobremesa
