// Reading a Generala sheet as this program, another one, a spreadsheet or a person saved it. It is read only if one
// reading explains every line, column and cell that could matter. Otherwise its owner is asked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "generala/rules/sheet.hpp"
#include "storage/generala/sheet_doubt.hpp"
#include "storage/generala/sheet_heading.hpp"

namespace sobremesa::storage {

/// How to read a sheet. What is not given is asked, if it matters.
struct SheetOptions {
    generala::Rules rules;           ///< A GD row turns `doble` on, and the ten other rows without it turn it off...
    std::optional<bool> zeros_open;  ///< Whether each 0 is an open cell.
    std::optional<bool> fit_rules;   ///< Whether to change the rules as little as the scores need.
    bool insists_on_doble = false;   ///< ...unless the doble was asked for with this very sheet in mind.
};

/// A sheet, and what its file says of the players.
struct HeadedSheet {
    generala::Sheet sheet;
    std::vector<Heading> headings;  ///< No two have the same name.
    std::vector<int> order;         ///< The players from whoever began, if the file tells that and the cells agree.
};

/// The sheet in the bytes of a file, which may be a log of turns. Rows that it lacks are open. Throws a SheetDoubt for
/// what only its `owner` knows, and a Failure that names the line for a repeated row or a cell that no dice can give.
[[nodiscard]] HeadedSheet parse_sheet(std::string_view bytes, SheetOptions options, SheetOwner& owner);

/// The bytes of a sheet's file, which must exist and hold 256 KB at most.
[[nodiscard]] std::string read_sheet_bytes(const Path& file);

/// `parse_sheet` for a file on the disk, with all its owner's `answers`.
[[nodiscard]] HeadedSheet read_sheet(const Path& file, const SheetOptions& options, std::string_view answers = "");

/// Whether a sheet is full, with more zeros than play leaves: the mark of a program that starts every cell at 0.
[[nodiscard]] bool has_unlikely_zeros(const generala::Sheet& sheet);

}  // namespace sobremesa::storage
