// The lines of standard input, as UTF-8.
#pragma once

#include <optional>
#include <string>

namespace sobremesa::console {

/// The next line without its end, which is LF, CRLF or CR, or nothing at the end of input. It never waits for more than
/// that line. A byte-order mark may name UTF-16 or UTF-32, as in the files that PowerShell writes.
///
/// Memory stays bounded: a line of more than 16 KB is cut and ends in "…", so that it means nothing at any prompt. One
/// of more than 64 MB is taken for endless, and throws a Failure. For one thread at a time.
[[nodiscard]] std::optional<std::string> read_input_line();

}  // namespace sobremesa::console
