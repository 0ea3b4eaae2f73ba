// UTF-16 and UTF-32 as units, for the systems whose converter lacks a byte order or UTF-32.
#pragma once

#include <algorithm>
#include <cstring>
#include <string>
#include <string_view>

#include "base/text.hpp"

namespace sobremesa::os {

/// The bytes as units of a string. Part of a unit at the end becomes U+FFFD.
template <class String>
[[nodiscard]] String units_of(std::string_view bytes, bool is_big_endian) {
    constexpr std::size_t width = sizeof(typename String::value_type);
    String units(bytes.size() / width, 0);
    std::string ordered(bytes.substr(0, units.size() * width));
    if (is_big_endian) std::ranges::reverse(ordered);
    std::memcpy(units.data(), ordered.data(), ordered.size());
    if (is_big_endian) std::ranges::reverse(units);
    if (ordered.size() < bytes.size()) units.push_back(0xfffd);
    return units;
}

/// UTF-32 as UTF-8. A unit that is no character becomes U+FFFD.
[[nodiscard]] inline std::string from_utf32(std::string_view bytes, bool is_big_endian) {
    auto points = units_of<std::u32string>(bytes, is_big_endian);
    const auto is_no_character = [](char32_t point) { return point > 0x10ffff || (point >= 0xd800 && point < 0xe000); };
    std::ranges::replace_if(points, is_no_character, U'\ufffd');
    return to_utf8(points);
}

}  // namespace sobremesa::os
