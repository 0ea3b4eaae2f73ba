// Reading a Generala sheet as this program, another one, a spreadsheet or a person saved it.
#pragma once

#include "base/files.hpp"
#include "base/message.hpp"
#include "generala/rules/sheet.hpp"

namespace sobremesa::storage {

/// How to read a sheet.
struct SheetOptions {
    generala::Rules rules;    ///< A GD row turns `doble` on by itself.
    bool zeros_open = false;  ///< Read each 0 as an open cell.
};

/// The sheet in the bytes of the file called `name`. Warns of rows that it lacks, which are taken as open, and of lines
/// that are left out. Throws a Failure that names the line for a repeated row, or a cell that no dice can give.
[[nodiscard]] generala::Sheet parse_sheet(std::string_view bytes, const std::string& name, SheetOptions options,
                                          const Warn& warn);

/// The same for a file on the disk, which must exist and hold 256 KB at most.
[[nodiscard]] generala::Sheet read_sheet(const Path& file, SheetOptions options, const Warn& warn);

}  // namespace sobremesa::storage
