// Guessing an encoding, and converting it with iconv.
#include "base/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "base/text.hpp"

namespace sobremesa {
namespace {

using namespace std::string_view_literals;

/// The Spanish letters, and the byte of each in two code pages that iconv may lack.
constexpr std::u32string_view spanish_letters = U"áéíóúñüÑÉÁÍÓÚ";
constexpr std::string_view dos_bytes = "\xa0\x82\xa1\xa2\xa3\xa4\x81\xa5\x90\xb5\xd6\xe0\xe9";
constexpr std::string_view mac_bytes = "\x87\x8e\x92\x97\x9c\x96\x9f\x84\x83\xe7\xea\xee\xf2";
constexpr std::string_view windows_bytes = "\xe1\xe9\xed\xf3\xfa\xf1\xfc\xd1\xc9\xc1\xcd\xd3\xda";

/// The name of the bytes' wide encoding for iconv, or null. Without a mark, the zeros in ASCII characters tell,
/// from the first one on: PowerShell adds UTF-16 lines to a file that is not.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
    const std::string_view sample = bytes.substr(0, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < sample.size(); ++index) zeros[index % 2] += sample[index] == '\0' ? 1 : 0;
    if (zeros[1] > sample.size() / 4 && zeros[0] == 0 && sample[1] == '\0') return "UTF-16LE";
    if (zeros[0] > sample.size() / 4 && zeros[1] == 0 && sample[0] == '\0') return "UTF-16BE";
    return nullptr;
}

/// The bytes as UTF-8. Each `unit` bytes that mean nothing in the encoding become U+FFFD.
std::string convert(std::string_view bytes, const char* encoding, std::size_t unit) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (std::bit_cast<std::intptr_t>(converter) == -1) return std::string(bytes);
    const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, ::iconv_close);
    std::string input(bytes);
    std::string output(3 * input.size(), '\0');  // No byte grows to more than three.
    char* in = input.data();
    char* out = output.data();
    std::size_t in_left = input.size();
    std::size_t out_left = output.size();
    while (::iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1)) {
        const std::size_t skipped = std::min(unit, in_left);
        in += skipped;
        in_left -= skipped;
        out = std::ranges::copy("\ufffd"sv, out).out;
        out_left -= "\ufffd"sv.size();
    }
    output.resize(output.size() - out_left);
    return output;
}

/// Bytes that are not UTF-8, read in the code page in which they hold the most Spanish letters.
std::string decode_legacy(std::string_view bytes) {
    const auto letters_in = [&](std::string_view page) {
        return std::ranges::count_if(bytes, [&](char byte) { return page.find(byte) != std::string_view::npos; });
    };
    const std::string_view page = std::ranges::max({windows_bytes, dos_bytes, mac_bytes}, {}, letters_in);
    std::string as_windows(bytes);
    for (char& byte : as_windows) {
        if (const std::size_t letter = page.find(byte); letter != std::string_view::npos) byte = windows_bytes[letter];
    }
    return convert(as_windows, "CP1252", 1);
}

/// Whether the character is a letter from a to z, in either case.
bool is_plain_letter(char32_t point) { return (point >= 'a' && point <= 'z') || (point >= 'A' && point <= 'Z'); }

}  // namespace

bool is_wide_text(std::string_view bytes) { return wide_encoding(bytes) != nullptr; }

std::string decode_text(std::string_view bytes) {
    constexpr std::string_view mark = "\ufeff";
    std::string text;
    if (const char* encoding = wide_encoding(bytes)) {
        text = convert(bytes, encoding, std::string_view(encoding).starts_with("UTF-32") ? 4 : 2);
    } else if (is_ascii(bytes) || code_points(bytes)) {
        text = bytes;
    } else {
        text = decode_legacy(bytes.substr(bytes.starts_with(mark) ? mark.size() : 0));
    }
    if (text.starts_with(mark)) text.erase(0, mark.size());
    return text;
}

std::string repair_console_name(std::string_view name) {
    constexpr std::u32string_view misread = U"\u00a0‚¡¢£¤\u0081¥";  // What becomes of the first `spanish_letters`.
    auto points = code_points(name);
    if (!points) return decode_legacy(name);
    for (std::size_t index = 1; index < points->size(); ++index) {
        char32_t& point = (*points)[index];
        const std::size_t letter = misread.find(point);
        if (letter == std::u32string_view::npos || !is_plain_letter((*points)[index - 1])) continue;
        const char32_t next = (*points)[index + 1];  // A string ends in a 0.
        if ((next >= 'a' && next <= 'z') || point == U'‚') point = spanish_letters[letter];
    }
    return to_utf8(*points);
}

}  // namespace sobremesa
