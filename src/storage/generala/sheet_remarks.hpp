// What a table says in words of who won, who rolled a Generala Real, and who began.
#pragma once

#include <vector>

#include "storage/generala/player_column.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {

/// Asks the owner about each remark that the `players`' cells do not bear out, and notes any order of play.
void account_for_remarks(const SheetLayout& layout, const generala::Rules& rules, std::vector<PlayerColumn>& players,
                         SheetOwner& owner);

}  // namespace sobremesa::storage
