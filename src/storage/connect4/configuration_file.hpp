// NICK_configuracion.txt: the columns of the player's board, a newline, and the rows.
#pragma once

#include <span>

#include "connect4/rules/size.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// The size in a player's files, whose names may differ in case or accent; 10x10 if there are none. Throws a Failure
/// if one cannot be read, or if they disagree.
[[nodiscard]] connect4::Size read_board_size(std::span<const Path> files);

/// Stores the size. A file that held something else is backed up first.
void write_board_size(const DataDir& dir, const Path& file, connect4::Size size);

}  // namespace sobremesa::storage
