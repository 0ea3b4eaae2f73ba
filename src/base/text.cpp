// The text handling that depends on Unicode's tables, with utf8proc. The rest is in text_bytes.cpp.
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <memory>

#include <utf8proc.h>

namespace sobremesa {
namespace {

/// The text's bytes as utf8proc takes them.
const utf8proc_uint8_t* bytes_of(std::string_view text) { return std::bit_cast<const utf8proc_uint8_t*>(text.data()); }

/// Takes the first character off the text. A byte that starts no character is taken too, and gives nothing.
std::optional<char32_t> take_character(std::string_view& text) {
    utf8proc_int32_t point = static_cast<unsigned char>(text.front());
    const utf8proc_ssize_t length = point < 0x80 ? 1 : utf8proc_iterate(bytes_of(text), std::ssize(text), &point);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    if (length <= 0) return std::nullopt;
    return static_cast<char32_t>(point);
}

/// The text after utf8proc's transformations. Text that is not UTF-8, or is too long, stays as it is.
std::string transformed(std::string_view text, int options) {
    if (text.size() > max_word_bytes) return std::string(text);
    utf8proc_uint8_t* bytes = nullptr;
    const auto all_options = static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, all_options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

/// Folds case and form, and applies `more_options`.
std::string folded(std::string_view text, int more_options) {
    if (!is_ascii(text) && text.size() <= max_word_bytes) {
        return transformed(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more_options);
    }
    return ascii_lower(text);
}

}  // namespace

std::optional<std::u32string> code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        const auto point = take_character(text);
        if (!point) return std::nullopt;
        points += *point;
    }
    return points;
}

std::string to_utf8(std::u32string_view points) {
    std::string text;
    for (const char32_t point : points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::string compose(std::string_view text) { return is_ascii(text) ? std::string(text) : transformed(text, 0); }

std::string fold_case(std::string_view text) { return folded(text, 0); }

std::string fold_word(std::string_view text) { return folded(trim(text), UTF8PROC_STRIPMARK); }

std::optional<int> parse_whole_number(std::string_view text) {
    if (const auto plain = parse_natural(text)) return plain;
    std::string digits = fold_word(text);
    if (digits.starts_with('+') || digits.starts_with('\'')) digits.erase(0, 1);
    std::ranges::replace(digits, ',', '.');
    if (digits.empty() || digits.find_first_not_of("0123456789.e+-") != std::string::npos || digits[0] == '+') {
        return std::nullopt;
    }
    // libc++ has no `from_chars` for a double, and a stream would bring C++'s locales into the site's download.
    std::ranges::replace(digits, '.', *std::localeconv()->decimal_point);  // NOLINT(concurrency-mt-unsafe): only read.
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    const bool is_whole = number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number);
    if (*end != '\0' || !is_whole) return std::nullopt;
    return static_cast<int>(number);
}

bool is_control(char32_t point) {
    const bool breaks_or_turns_text = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
    return point < 0x20 || (point >= 0x7f && point <= 0x9f) || breaks_or_turns_text;
}

std::string printable(std::string_view text, std::size_t limit) {
    std::u32string shown;
    while (!text.empty() && shown.size() < limit) {
        const auto point = take_character(text);
        shown += point && !is_control(*point) ? *point : U'\ufffd';
    }
    if (!text.empty()) shown += U'…';
    return to_utf8(shown);
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty())
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(take_character(text).value_or('?')));
    return width;
}

}  // namespace sobremesa
