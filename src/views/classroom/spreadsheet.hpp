// A table as a file that a spreadsheet opens with a double click.
#pragma once

#include "base/csv.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::views {

/// CSV with a byte-order mark, and the separator that the language's Excel expects. Every text stays text.
class Spreadsheet {
public:
    /// An empty table.
    explicit Spreadsheet(const Catalogue& catalogue) : separator_(catalogue.text({"class.separator"})) {}

    /// Adds a cell of text.
    void add(std::string_view text) { put(text.empty() ? "" : spreadsheet_text(text)); }
    /// Adds a number.
    void add(int number) { put(std::to_string(number)); }
    /// Ends a row.
    void end_row() { bytes_ += "\r\n"; }
    /// The file.
    [[nodiscard]] std::string bytes() const { return "\xef\xbb\xbf" + bytes_; }

private:
    /// Adds a cell as it is written.
    void put(const std::string& cell) { bytes_ += bytes_.empty() || bytes_.ends_with('\n') ? cell : separator_ + cell; }

    std::string separator_;
    std::string bytes_;
};

}  // namespace sobremesa::views
