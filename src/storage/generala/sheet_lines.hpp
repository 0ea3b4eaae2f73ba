// The lines of a table that are no row: totals, dates, remarks, misspelt rows, and hands made on the first roll.
#pragma once

#include <vector>

#include "storage/generala/player_column.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {

/// Explains each of those lines that could change the result, or asks the owner about it. What such a line scores goes
/// into the `players`' cells.
void account_for_lines(const SheetLayout& layout, const generala::Rules& rules, std::vector<PlayerColumn>& players,
                       SheetOwner& owner);

}  // namespace sobremesa::storage
