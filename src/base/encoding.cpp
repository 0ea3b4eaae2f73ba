// The byte-order marks. The system does the converting.
#include "base/encoding.hpp"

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

}  // namespace

bool is_wide_text(std::string_view bytes) { return marked_charset(bytes).has_value(); }

std::string decode_text(std::string_view bytes) {
    if (const auto wide = marked_charset(bytes)) return os::convert(bytes.substr(unit_bytes(*wide)), *wide);
    if (bytes.starts_with("\ufeff")) bytes.remove_prefix(3);
    return is_ascii(bytes) || code_points(bytes) ? std::string(bytes) : os::convert(bytes, os::Charset::windows_1252);
}

}  // namespace sobremesa
