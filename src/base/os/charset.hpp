// The system's converter of text.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa::os {

/// The encodings that are converted.
enum class Charset { windows_1252, utf16_le, utf16_be, utf32_le, utf32_be };

/// How many bytes a unit of the encoding takes.
[[nodiscard]] constexpr std::size_t unit_bytes(Charset charset) {
    if (charset == Charset::windows_1252) return 1;
    return charset == Charset::utf16_le || charset == Charset::utf16_be ? 2 : 4;
}

/// The bytes as UTF-8. A unit that means nothing becomes U+FFFD.
[[nodiscard]] std::string convert(std::string_view bytes, Charset from);

}  // namespace sobremesa::os
