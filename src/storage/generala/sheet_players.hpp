// Which columns of a table are its players.
#pragma once

#include <vector>

#include "storage/generala/player_column.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {

/// The players of one game in a table, from left to right. Every other column is explained as something else, or the
/// owner has said that it is no player's. If it is the game's only table, two players are expected.
[[nodiscard]] std::vector<PlayerColumn> players_in(const SheetLayout& layout, const generala::Rules& rules,
                                                   bool is_only_table, SheetOwner& owner);

}  // namespace sobremesa::storage
