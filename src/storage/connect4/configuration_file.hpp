// NICK_configuracion.txt: the columns of the player's board, a newline, and the rows.
#pragma once

#include "connect4/rules/size.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// The size in the file. If it is missing, 10x10; if it cannot be read, the same with a warning.
[[nodiscard]] connect4::Size read_board_size(const DataDir& dir, const Path& file);

/// Stores the size. A file that held something else is backed up first.
void write_board_size(const DataDir& dir, const Path& file, connect4::Size size);

}  // namespace sobremesa::storage
