// The terminal through termios, and line editing through libedit.
#include "console/terminal.hpp"

#include <array>
#include <clocale>
#include <cstdio>

#include <histedit.h>
#include <termios.h>
#include <unistd.h>

#include "base/environment.hpp"
#include "base/interrupt.hpp"
#include "base/line_reader.hpp"
#include "base/message.hpp"

namespace sobremesa::console {
namespace {

/// The C library's handle of a stream.
std::FILE* handle_of(Stream stream) { return stream == Stream::out ? stdout : stderr; }

/// Whether a person is typing.
bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }

}  // namespace

bool is_terminal(Stream stream) { return ::isatty(::fileno(handle_of(stream))) == 1; }

bool is_styled(Stream stream) {
    return is_terminal(stream) && !environment_variable("NO_COLOR") && environment_variable("TERM") != "dumb";
}

void write(Stream stream, std::string_view text) {
    std::FILE* const handle = handle_of(stream);
    const bool written = std::fwrite(text.data(), 1, text.size(), handle) == text.size() && std::fflush(handle) == 0;
    if (!written && stream == Stream::out && !is_terminal(stream)) throw Failure("output.failed", {});
}

void restore_terminal_on_interrupt() {
    termios settings{};
    const bool has_terminal = ::tcgetattr(STDIN_FILENO, &settings) == 0;
    exit_cleanly_on_interrupt([=] {
        if (has_terminal) ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
        if (is_terminal(Stream::err)) write(Stream::err, "\n");
    });
}

/// libedit, with a history of the lines typed.
class Keyboard::Editor {
public:
    /// Starts libedit, which reads accents only in a UTF-8 locale.
    Editor() {
        std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): no other thread uses the locale.
        line_.reset(el_init("sobremesa", stdin, stdout, stderr));
        ::history(history_.get(), &event_, H_SETSIZE, 100);
        el_set(line_.get(), EL_CLIENTDATA, &prompt_);
        el_set(line_.get(), EL_PROMPT, prompt_of);
        el_set(line_.get(), EL_EDITOR, "emacs");
        el_set(line_.get(), EL_SIGNAL, 1);  // So that the line is drawn again after Ctrl-Z and `fg`.
        el_set(line_.get(), EL_HIST, ::history, history_.get());
        el_set(line_.get(), EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
    }

    /// Shows the prompt and lets the player edit a line.
    std::optional<std::string> read(const std::string& prompt) {
        prompt_ = prompt;
        int count = 0;
        const char* typed = el_gets(line_.get(), &count);
        if (typed == nullptr) return std::nullopt;
        std::string line = typed;
        if (line.ends_with('\n')) line.pop_back();
        if (!line.empty()) ::history(history_.get(), &event_, H_ENTER, line.c_str());
        return line;
    }

private:
    /// libedit's way to ask for the prompt.
    static char* prompt_of(EditLine* line) {
        void* prompt = nullptr;
        el_get(line, EL_CLIENTDATA, &prompt);
        return static_cast<std::string*>(prompt)->data();
    }

    std::unique_ptr<History, void (*)(History*)> history_{history_init(), history_end};
    std::unique_ptr<EditLine, void (*)(EditLine*)> line_{nullptr, el_end};
    HistEvent event_{};
    std::string prompt_;
};

Keyboard::Keyboard() {
    if (input_is_terminal() && is_styled(Stream::out)) editor_ = std::make_unique<Editor>();
}

Keyboard::~Keyboard() = default;

std::optional<std::string> Keyboard::read_line(const std::string& prompt) {
    if (!editor_) write(Stream::out, prompt + (input_is_terminal() ? " " : "\n"));
    auto line = editor_ ? editor_->read(prompt + ' ') : read_input_line();
    if (!line && input_is_terminal()) write(Stream::out, "\n");
    return line;
}

std::optional<std::string> Keyboard::read_key(const std::string& prompt) {
    termios usual{};
    if (::tcgetattr(STDIN_FILENO, &usual) != 0) return read_line(prompt);
    termios single_keys = usual;
    single_keys.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    single_keys.c_cc[VMIN] = 1;
    single_keys.c_cc[VTIME] = 0;
    single_keys.c_cc[VSUSP] = _POSIX_VDISABLE;  // A shell would not bring these settings back after Ctrl-Z.
    ::tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
    write(Stream::out, prompt);

    // An arrow or an accented letter is several bytes, and they must not count as several keys.
    std::array<char, 16> bytes{};
    ssize_t count = ::read(STDIN_FILENO, bytes.data(), 1);
    if (count == 1 && (bytes[0] == '\x1b' || (bytes[0] & 0x80) != 0)) {
        single_keys.c_cc[VMIN] = 0;
        ::tcsetattr(STDIN_FILENO, TCSANOW, &single_keys);
        count += std::max<ssize_t>(::read(STDIN_FILENO, &bytes[1], bytes.size() - 1), 0);
    }
    ::tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    write(Stream::out, "\n");
    if (count <= 0 || bytes[0] == static_cast<char>(usual.c_cc[VEOF])) return std::nullopt;
    return std::string(bytes.data(), static_cast<std::size_t>(count));
}

}  // namespace sobremesa::console
