// Editing a line on a terminal, with a history of the lines typed.
#pragma once

#include <functional>
#include <optional>
#include <string>

namespace sobremesa::os {

/// Shows a prompt, and returns the line typed, without its end. Nothing at the end of input.
using LineEditor = std::function<std::optional<std::string>(const std::string& prompt)>;

/// The system's editor, or an empty one where the terminal itself edits lines well.
[[nodiscard]] LineEditor open_line_editor();

}  // namespace sobremesa::os
