// Reading standard input a character at a time, through the C library's buffer.
#include "base/line_reader.hpp"

#include "base/message.hpp"
#include "base/os/terminal.hpp"

namespace sobremesa {

std::optional<std::string> read_input_line() {
    constexpr std::size_t kept_bytes = std::size_t{16} << 10;
    constexpr std::size_t endless_bytes = std::size_t{64} << 20;
    std::string line;
    std::size_t length = 0;
    for (int byte = 0; (byte = os::read_input_byte()) != '\n';) {
        if (byte == EOF && length == 0) return std::nullopt;
        if (byte == EOF) break;
        if (++length > endless_bytes) throw Failure("input.endless", {});
        if (length <= kept_bytes) line += static_cast<char>(byte);
    }
    if (line.ends_with('\r')) line.pop_back();
    if (length > kept_bytes) line += "…";
    return line;
}

}  // namespace sobremesa
