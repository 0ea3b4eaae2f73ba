// A file with a line for each turn, such as "turno,jugador,dados,categoria,puntos", which some programs keep in place
// of a sheet.
#pragma once

#include <optional>
#include <string_view>

#include "storage/generala/sheet_doubt.hpp"
#include "storage/generala/sheet_grid.hpp"

namespace sobremesa::storage {

/// The sheet that a log fills, each cell with the line of its turn; nothing if the text is no log. The owner chooses
/// among several games. Throws a Failure that says what the file is, if it is a log that cannot be read.
[[nodiscard]] std::optional<SheetGrid> grid_of_turn_log(std::string_view text, SheetOwner& owner);

}  // namespace sobremesa::storage
