// Talking to a script: JSON, CSV, and a line of output for each line of input.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "console/screen.hpp"
#include "storage/json.hpp"

namespace sobremesa::cli {

/// Prints JSON on one line.
void print_json(const storage::Json& json);

/// Prints CSV: as it is, or `for_excel` in Spanish, with a byte-order mark, semicolons and decimal commas.
void print_csv(std::string_view csv, bool for_excel);

/// Answers each line of standard input with one of standard output, and returns the exit status. If `answer` throws
/// a Failure, the cause goes to standard error, `on_error` gives the line, and the run goes on. So many `threads`
/// answer a line each at once. An answer is written as soon as those before it have been.
int answer_each_line(const console::Screen& screen,
                     const std::function<std::optional<std::string>(std::string_view line)>& answer,
                     const std::function<std::string(std::string_view line, const Failure&)>& on_error,
                     int threads = 1);

}  // namespace sobremesa::cli
