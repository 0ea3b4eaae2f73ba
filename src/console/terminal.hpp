// The standard streams, which may or may not be a terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/os/terminal.hpp"

namespace sobremesa::console {

enum class Stream { out, err };

/// Whether the stream goes to a terminal.
[[nodiscard]] bool is_terminal(Stream stream);

/// Whether a person is typing the input.
[[nodiscard]] bool input_is_terminal();

/// Whether colour and cursor control may be written to the stream: it is a capable terminal, and NO_COLOR is not set.
[[nodiscard]] bool is_styled(Stream stream);

/// Writes the text at once.
void write(Stream stream, std::string_view text);

/// From now on, Ctrl-C and a closed terminal put the terminal back as it is now and end the program with status 0.
void restore_terminal_on_interrupt();

/// Reads what the player types: with line editing on a terminal, and one plain line for each prompt otherwise.
class Keyboard {
public:
    /// Sets up line editing, if the streams allow it.
    Keyboard();

    /// Shows the prompt and reads a line. Nothing at the end of input.
    [[nodiscard]] std::optional<std::string> read_line(const std::string& prompt);
    /// Shows the prompt and reads one key, or a line if there is no terminal. Nothing at the end of input.
    [[nodiscard]] std::optional<std::string> read_key(const std::string& prompt);

private:
    os::LineEditor editor_;
};

}  // namespace sobremesa::console
