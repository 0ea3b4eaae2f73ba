// What the lines and columns of a sheet's grid are: which lines are rows, and which columns are players.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "storage/generala/sheet_grid.hpp"
#include "storage/generala/sheet_heading.hpp"

namespace sobremesa::storage {

/// The parts of a grid, into which it points.
struct SheetLayout {
    std::map<generala::Row, const CsvRow*> rows;
    const CsvRow* generala_real = nullptr;  ///< A line that some programs keep apart from G.
    std::vector<const CsvRow*> strangers;   ///< Lines with numbers whose name is no row's.
    std::vector<std::size_t> columns;       ///< The players', in the order of their seats.
    std::vector<Heading> headings;          ///< One for each of those columns.
};

/// Whether a cell is blank, or holds a usual mark for a blank.
[[nodiscard]] bool is_open_mark(std::string_view text);

/// Whether a cell is crossed out.
[[nodiscard]] bool is_crossed_mark(std::string_view text);

/// The layout of the grid of `file`. Throws a Failure if a row is repeated.
[[nodiscard]] SheetLayout find_layout(const SheetGrid& grid, const std::string& file);

}  // namespace sobremesa::storage
