// What the lines over a table's rows say of each column, among titles, dates, sub-headings and merged cells.
#pragma once

#include <vector>

#include "storage/generala/sheet_content.hpp"
#include "storage/generala/sheet_heading.hpp"

namespace sobremesa::storage {

/// What stands over a column.
struct ColumnHeader {
    enum class Kind {
        none,
        generic,  ///< A word for any player's column, such as "Puntos".
        aside,    ///< A word for something else, such as "Total".
        player,   ///< A name, or a seat's number.
    };

    Kind kind = Kind::none;
    Heading heading;
    CsvCell cell;
};

/// The header of each column of a table. The owner is asked if several lines could hold the names.
[[nodiscard]] std::vector<ColumnHeader> headers_of(const SheetLayout& layout,
                                                   const std::vector<ColumnContent>& contents, SheetOwner& owner);

/// Whether a cell reads as a player's name or seat, and as nothing else.
[[nodiscard]] bool heads_a_player(std::string_view text);

}  // namespace sobremesa::storage
