// Finding the table of scores in a text file of unknown layout: its separator, its orientation and its row names.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "generala/rules/scoring.hpp"

namespace sobremesa::storage {

/// A file's cells, turned if need be so that each row of the sheet is a row here. All rows are equally long: a cell
/// that only fills one out, and is not in the file, has the line 0.
struct SheetGrid {
    std::vector<CsvRow> rows;
    std::size_t label_column = 0;  ///< The column that names the rows.
    bool is_spaced = false;        ///< Spaces part the cells, so an empty cell leaves no trace.
    bool is_log = false;  ///< It was filled from a log: a header of its players, as they first played, and rows.
    CsvRow remarks{};     ///< What a log says besides its turns.
};

/// The row of the sheet that a cell names: "E", "Póker:", "E (Escalera)", "3.0", "Treses".
[[nodiscard]] std::optional<generala::Row> row_in_cell(std::string_view text);

/// The reading of the text that names the most rows of a sheet; nothing if none names any.
[[nodiscard]] std::optional<SheetGrid> find_sheet_grid(std::string_view text);

}  // namespace sobremesa::storage
