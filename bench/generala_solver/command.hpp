// Running another program and measuring it.
#pragma once

#include <string>

namespace sobremesa::generala {

/// What a command took.
struct Cost {
    double seconds = 0;    ///< By the clock.
    double megabytes = 0;  ///< Its peak memory.
};

/// Runs a command line in the shell. Throws std::runtime_error unless it ends with status 0.
Cost run_command(const std::string& command);

/// The text as one word of a command line.
[[nodiscard]] std::string shell_word(const std::string& text);

}  // namespace sobremesa::generala
