// Prompts and output, on a terminal or through pipes.
#include "console/terminal.hpp"

#include "base/environment.hpp"
#include "base/interrupt.hpp"
#include "base/message.hpp"
#include "console/input_lines.hpp"

namespace sobremesa::console {
namespace {

/// The C library's handle of a stream.
std::FILE* handle_of(Stream stream) { return stream == Stream::out ? stdout : stderr; }

}  // namespace

bool is_terminal(Stream stream) { return os::is_terminal(handle_of(stream)); }

bool input_is_terminal() { return os::is_terminal(stdin); }

bool is_styled(Stream stream) {
    return os::takes_escapes(handle_of(stream)) && !environment_variable("NO_COLOR") &&
           environment_variable("TERM") != "dumb";
}

void write(Stream stream, std::string_view text) {
    const bool written = os::write_text(handle_of(stream), text);
    if (!written && stream == Stream::out && !is_terminal(stream)) throw Failure("output.failed", {});
}

void restore_terminal_on_interrupt() {
    exit_cleanly_on_interrupt([restore = os::terminal_restorer()] {
        restore();
        if (is_terminal(Stream::err)) write(Stream::err, "\n");
    });
}

Keyboard::Keyboard() {
    if (input_is_terminal() && is_styled(Stream::out)) editor_ = os::open_line_editor();
}

std::optional<std::string> Keyboard::read_line(const std::string& prompt) {
    if (!editor_) write(Stream::out, prompt + (input_is_terminal() ? " " : "\n"));
    auto line = editor_ ? editor_(prompt + ' ') : read_input_line();
    if (!line && input_is_terminal()) write(Stream::out, "\n");
    return line;
}

std::optional<std::string> Keyboard::read_key(const std::string& prompt) {
    if (!input_is_terminal()) return read_line(prompt);
    auto key = os::read_key([&] { write(Stream::out, prompt); });
    write(Stream::out, "\n");
    return key;
}

}  // namespace sobremesa::console
