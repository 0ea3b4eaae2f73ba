// The terminal, through termios.
#include "base/os/terminal.hpp"

#include <algorithm>
#include <array>

#include <termios.h>
#include <unistd.h>

namespace sobremesa::os {

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) == 1; }

bool takes_escapes(std::FILE* stream) { return is_terminal(stream); }

bool write_text(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

// NOLINTNEXTLINE(concurrency-mt-unsafe): one thread reads the input, and a lock for each byte is slow.
int read_input_byte() { return getc_unlocked(stdin); }

std::optional<std::string> read_key(const std::function<void()>& prompt) {
    termios usual{};
    if (::tcgetattr(STDIN_FILENO, &usual) != 0) return std::nullopt;
    termios single_keys = usual;
    single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    single_keys.c_cc[VMIN] = 1;
    single_keys.c_cc[VTIME] = 0;
    single_keys.c_cc[VSUSP] = _POSIX_VDISABLE;  // A shell would not bring these settings back after Ctrl-Z.
    ::tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
    prompt();

    // An arrow or an accented letter is several bytes, and they must not count as several keys.
    std::array<char, 16> bytes{};
    ssize_t count = ::read(STDIN_FILENO, bytes.data(), 1);
    if (count == 1 && (bytes[0] == '\x1b' || (bytes[0] & 0x80) != 0)) {
        single_keys.c_cc[VMIN] = 0;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
        count += std::max<ssize_t>(::read(STDIN_FILENO, &bytes[1], bytes.size() - 1), 0);
    }
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    if (count <= 0 || bytes[0] == static_cast<char>(usual.c_cc[VEOF])) return std::nullopt;
    return std::string(bytes.data(), static_cast<std::size_t>(count));
}

std::function<void()> terminal_restorer() {
    termios settings{};
    if (::tcgetattr(STDIN_FILENO, &settings) != 0) return [] {};
    return [settings] { ::tcsetattr(STDIN_FILENO, TCSANOW, &settings); };
}

}  // namespace sobremesa::os
