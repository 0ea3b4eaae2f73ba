// Converting text with iconv.
#include "base/os/charset.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>

#include <iconv.h>

#include "base/os/posix/posix.hpp"

namespace sobremesa::os {

std::string convert(std::string_view bytes, Charset from) {
    constexpr std::array names{"CP1252", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"};
    constexpr std::string_view replacement = "\ufffd";
    iconv_t converter = ::iconv_open("UTF-8", names.at(static_cast<std::size_t>(from)));
    if (std::bit_cast<std::intptr_t>(converter) == -1) throw std::system_error(last_error(), "iconv");
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> owner(converter, ::iconv_close);
    std::string output;
    std::array<char, 4096> piece{};
    char* in = const_cast<char*>(bytes.data());  // NOLINT(*-const-cast): iconv only reads it.
    for (std::size_t in_left = bytes.size(); in_left > 0;) {
        char* out = piece.data();
        std::size_t out_left = piece.size();
        const bool has_stopped = ::iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
        const bool is_at_stray = has_stopped && last_error() != std::errc::argument_list_too_long;
        output.append(piece.data(), out);
        if (!is_at_stray) continue;
        const std::size_t skipped = std::min(unit_bytes(from), in_left);
        in += skipped;
        in_left -= skipped;
        output += replacement;
    }
    return output;
}

}  // namespace sobremesa::os
