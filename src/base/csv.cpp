// Splitting and quoting cells.
#include "base/csv.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sobremesa {
namespace {

/// Takes the quoted part off the front of the text, if it has one that closes, and returns what it holds.
std::string take_quoted(std::string_view& text) {
    if (!text.starts_with('"')) return {};
    std::string content;
    for (std::size_t index = 1; index < text.size(); ++index) {
        if (text.substr(index).starts_with("\"\"")) {
            ++index;
        } else if (text[index] == '"') {
            text.remove_prefix(index + 1);
            return content;
        }
        content += text[index];
    }
    return {};
}

}  // namespace

std::vector<CsvRow> parse_csv(std::string_view text, char separator) {
    const std::string cell_ends{separator, '\r', '\n'};
    std::vector<CsvRow> rows;
    CsvRow row;
    for (int line = 1; !text.empty() || !row.empty();) {
        while (text.starts_with(' ')) text.remove_prefix(1);
        const std::string quoted = take_quoted(text);
        const std::string_view rest = text.substr(0, text.find_first_of(cell_ends));
        text.remove_prefix(rest.size());
        row.push_back({std::string(trim(quoted + std::string(rest))), line});
        line += static_cast<int>(std::ranges::count(quoted, '\n'));

        const bool ends_row = !text.starts_with(separator);
        if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
        if (!ends_row) continue;
        if (std::ranges::any_of(row, [](const CsvCell& cell) { return !cell.text.empty(); })) rows.push_back(row);
        row.clear();
        ++line;
    }
    return rows;
}

std::string csv_cell(std::string_view text) {
    if (text.find_first_of(",;\"\r\n") == std::string_view::npos) return std::string(text);
    std::string quoted = "\"";
    for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
    return quoted + '"';
}

std::string spreadsheet_text(std::string_view text) {
    const std::string plain = fold_case(text);  // Spreadsheets read a full-width "＝" as "=".
    const bool is_formula = plain.find_first_of("=+-@\t\r") == 0;
    const bool is_number = plain.find_first_not_of("0123456789.,-% ") == std::string::npos;
    return csv_cell((is_formula || is_number ? "'" : "") + std::string(text));
}

}  // namespace sobremesa
