// Talking to a script: JSON, and a line of output for each line of input.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "console/screen.hpp"
#include "storage/json.hpp"

namespace sobremesa::cli {

/// Prints JSON on one line.
void print_json(const storage::Json& json);

/// Answers each line of standard input with one of standard output, and returns the exit status. If `answer` throws
/// a Failure, the cause goes to standard error, `on_error` gives the line, and the run goes on.
int answer_each_line(const console::Screen& screen,
                     const std::function<std::optional<std::string>(std::string_view line)>& answer,
                     const std::function<std::string(std::string_view line, const Failure&)>& on_error);

}  // namespace sobremesa::cli
