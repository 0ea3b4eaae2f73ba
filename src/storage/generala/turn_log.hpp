// A file with a line for each turn, such as "turno,jugador,dados,categoria,puntos", which some programs keep in place
// of a sheet.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "storage/generala/sheet_grid.hpp"

namespace sobremesa::storage {

/// The sheet that the log in `file` fills, each cell with the line of its turn; nothing if the text is no log.
/// Throws a Failure that says what the file is, if it is a log that cannot be read.
[[nodiscard]] std::optional<SheetGrid> grid_of_turn_log(std::string_view text, const std::string& file);

}  // namespace sobremesa::storage
