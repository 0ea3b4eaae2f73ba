// The lines of standard input, as UTF-8.
#pragma once

#include <optional>
#include <string>

namespace sobremesa::cli {

/// Reads a line at a time, and never past its end. A byte-order mark may name UTF-16 or UTF-32, as in the files that
/// PowerShell writes.
class InputLines {
public:
    /// The next line without its end, or nothing at the end of input. See `console::read_input_line` for long ones.
    [[nodiscard]] std::optional<std::string> next();

private:
    std::optional<std::string> mark_;  ///< Empty unless the text is wide, and missing before the first line.
};

}  // namespace sobremesa::cli
