// A file that holds several tables of scores, side by side or one under another.
#pragma once

#include <vector>

#include "storage/generala/sheet_doubt.hpp"
#include "storage/generala/sheet_grid.hpp"

namespace sobremesa::storage {

/// The tables that make up the game to read: the only one, the one that the owner chooses, or all of them if they are
/// one game's.
[[nodiscard]] std::vector<SheetGrid> tables_to_read(const SheetGrid& grid, SheetOwner& owner);

}  // namespace sobremesa::storage
