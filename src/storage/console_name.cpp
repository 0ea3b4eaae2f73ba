// Spanish letters, from one code page to another.
#include "storage/console_name.hpp"

#include "base/os/charset.hpp"
#include "base/text.hpp"

namespace sobremesa::storage {
namespace {

/// A name that is not UTF-8: it is the console's, unless it has Spanish letters of code page 1252.
std::string from_code_page(std::string_view name) {
    constexpr std::string_view in_console = "\xa0\x82\xa1\xa2\xa3\xa4\x81\xa5\x90\xb5\xd6\xe0";  // áéíóúñüÑÉÁÍÓ
    constexpr std::string_view in_windows = "\xe1\xe9\xed\xf3\xfa\xf1\xfc\xd1\xc9\xc1\xcd\xd3";
    std::string bytes(name);
    const bool is_from_windows = name.find_first_of(in_windows) != std::string_view::npos;
    for (char& byte : bytes) {
        const std::size_t letter = in_console.find(byte);
        if (letter != std::string_view::npos && !is_from_windows) byte = in_windows[letter];
    }
    return os::convert(bytes, os::Charset::windows_1252);
}

/// Whether the character is a letter from a to z.
bool is_small_letter(char32_t point) { return point >= 'a' && point <= 'z'; }

}  // namespace

std::string repair_console_name(std::string_view name) {
    constexpr std::u32string_view misread = U"\u00a0‚¡¢£¤\u0081¥";
    constexpr std::u32string_view meant = U"áéíóúñüÑ";
    if (is_ascii(name)) return std::string(name);
    auto points = code_points(name);
    if (!points) return from_code_page(name);
    for (std::size_t index = 1; index < points->size(); ++index) {
        char32_t& point = (*points)[index];
        const std::size_t letter = misread.find(point);
        const bool follows_a_letter = is_small_letter((*points)[index - 1] | ('a' - 'A'));
        if (letter == std::u32string_view::npos || !follows_a_letter) continue;
        const char32_t next = (*points)[index + 1];  // A string ends in a 0.
        if (is_small_letter(next) || point == U'‚') point = meant[letter];
    }
    return to_utf8(*points);
}

}  // namespace sobremesa::storage
