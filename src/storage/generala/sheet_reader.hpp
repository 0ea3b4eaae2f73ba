// Reading a Generala sheet as this program, another one, a spreadsheet or a person saved it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/message.hpp"
#include "generala/rules/sheet.hpp"
#include "storage/generala/sheet_heading.hpp"

namespace sobremesa::storage {

/// How to read a sheet.
struct SheetOptions {
    generala::Rules rules;           ///< A GD row turns `doble` on by itself.
    std::optional<bool> zeros_open;  ///< Whether each 0 is an open cell. If nobody has said, it is not.
    bool fit_rules = false;          ///< Change the rules as little as the scores need.
};

/// A sheet, and what its header says of each player.
struct HeadedSheet {
    generala::Sheet sheet;
    std::vector<Heading> headings;  ///< No two have the same name.
};

/// The sheet in the bytes of the file called `name`, which may be a log of turns. Warns of rows that it lacks, which
/// are taken as open, of lines that are left out, and of zeros that nobody has said are scores and hardly can be.
/// Throws a Failure that names the line for a repeated row, or for a cell that no dice can give under these rules.
[[nodiscard]] HeadedSheet parse_sheet(std::string_view bytes, const std::string& name, SheetOptions options,
                                      const Warn& warn);

/// The bytes of a sheet's file, which must exist and hold 256 KB at most.
[[nodiscard]] std::string read_sheet_bytes(const Path& file);

/// `parse_sheet` for a file on the disk.
[[nodiscard]] HeadedSheet read_sheet(const Path& file, SheetOptions options, const Warn& warn);

/// Whether a sheet is full, with more zeros than play leaves: the mark of a program that starts every cell at 0.
[[nodiscard]] bool has_unlikely_zeros(const generala::Sheet& sheet);

}  // namespace sobremesa::storage
