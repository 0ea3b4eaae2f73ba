// Converting text with the browser's TextDecoder. Emscripten's iconv would add 130 KB of Asian tables to the download.
#include "base/os/charset.hpp"

#include <array>

#include <emscripten.h>

#include "base/os/wide_text.hpp"

namespace sobremesa::os {
namespace {

// clang-format off
/// Writes the bytes as UTF-8 in `text`, and gives its length. Browsers turn the five unassigned bytes of code page 1252
/// into control characters, so they are replaced here.
EM_JS(int, decode_in_script, (const char* label, const char* bytes, int size, char* text, int room), {
    const decoder = new TextDecoder(UTF8ToString(label), {ignoreBOM: true});
    let decoded = decoder.decode(HEAPU8.subarray(bytes, bytes + size));
    if (decoder.encoding == "windows-1252") decoded = decoded.replace(new RegExp("[\x80-\x9f]", "g"), "\ufffd");
    return new TextEncoder().encodeInto(decoded, HEAPU8.subarray(text, text + room)).written;
});
// clang-format on

}  // namespace

std::string convert(std::string_view bytes, Charset from) {
    if (unit_bytes(from) == 4) return from_utf32(bytes, from == Charset::utf32_be);
    constexpr std::array labels{"windows-1252", "utf-16le", "utf-16be"};
    std::string text(3 * bytes.size(), '\0');  // No byte grows to more than three.
    text.resize(decode_in_script(labels.at(static_cast<std::size_t>(from)), bytes.data(), std::ssize(bytes),
                                 text.data(), std::ssize(text)));
    return text;
}

}  // namespace sobremesa::os
