// Comma-separated values (RFC 4180), read forgivingly.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sobremesa {

/// One cell, trimmed and without its quotes.
struct CsvCell {
    std::string text;
    int line = 0;  ///< Where it starts in the file, from 1.
};

using CsvRow = std::vector<CsvCell>;

/// The rows that have any text. With ' ' for a separator, a run of spaces counts as one.
[[nodiscard]] std::vector<CsvRow> parse_csv(std::string_view text, char separator);

/// The text as one cell, in quotes if it needs them.
[[nodiscard]] std::string csv_cell(std::string_view text);

/// Like `csv_cell`, with an apostrophe before anything that a spreadsheet would take for a formula or a number.
[[nodiscard]] std::string spreadsheet_text(std::string_view text);

}  // namespace sobremesa
