// What a table says in words of its players: their points, who won, who rolled a Generala Real, and whose turn it is.
#pragma once

#include <span>

#include "storage/generala/player_column.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {

/// Asks the owner about each remark that the cells do not bear out, wherever it stands, and notes what it says of the
/// turns. The table has the columns of its `own` players, who are among the game's `players`.
void account_for_remarks(const SheetLayout& layout, const generala::Rules& rules, std::span<PlayerColumn> own,
                         std::span<PlayerColumn> players, SheetOwner& owner);

}  // namespace sobremesa::storage
