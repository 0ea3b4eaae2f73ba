// The lines of a table that are no row: totals, dates, remarks, misspelt rows, and hands made on the first roll.
#pragma once

#include <span>

#include "storage/generala/player_column.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {

/// Explains each of those lines that could change the result, or asks the owner about it. What such a line scores goes
/// into the cells of the table's `own` players, who are among the game's `players`.
void account_for_lines(const SheetLayout& layout, const generala::Rules& rules, std::span<PlayerColumn> own,
                       std::span<PlayerColumn> players, SheetOwner& owner);

}  // namespace sobremesa::storage
