// Lines of standard input, in bounded memory however long they are.
#pragma once

#include <optional>
#include <string>

namespace sobremesa {

/// The next line without its end, or nothing at the end of input. A line of more than 16 KB is cut and ends in "…",
/// so that it means nothing at any prompt. One of more than 64 MB is taken for endless, and throws a Failure.
[[nodiscard]] std::optional<std::string> read_input_line();

}  // namespace sobremesa
