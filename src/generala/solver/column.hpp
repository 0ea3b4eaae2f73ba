// All that matters for the future in one player's column of the sheet: which rows are open, and whether GD can pay.
#pragma once

#include <compare>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// A set of open rows in twelve bits:
///
///     bit   11     10 9 8 7 6 5   4    3 2 1 0
///           armed   6 5 4 3 2 1   GD   G P F E
///
/// `armed` is set while GD is open and G holds points.
class Column {
public:
    /// How many values `code` can take.
    static constexpr int code_count = 2 << max_rows;

    /// A full column.
    Column() = default;
    /// The player's column of the sheet.
    Column(const Sheet& sheet, int player);

    /// Whether the row has yet to be scored.
    [[nodiscard]] bool is_open(Row row) const { return (bits_ & bit_of(row)) != 0; }
    /// How many rows are open.
    [[nodiscard]] int open_count() const;
    /// Whether five equal dice would score in GD.
    [[nodiscard]] bool is_armed() const { return (bits_ & armed_bit) != 0; }
    /// The column after writing `score` in `row`.
    [[nodiscard]] Column after(Row row, int score) const;
    /// The most points that the open rows can give without a Generala Real.
    [[nodiscard]] int most_to_come() const;
    /// A number that no other column has.
    [[nodiscard]] int code() const { return static_cast<int>(bits_); }

    auto operator<=>(const Column&) const = default;

private:
    static constexpr unsigned armed_bit = 1U << max_rows;
    /// The bit that is set while the row is open.
    static constexpr unsigned bit_of(Row row) { return 1U << index_of(row); }

    unsigned bits_ = 0;
};

/// The most that a row can hold without a Generala Real.
[[nodiscard]] int most_in(Row row);

}  // namespace sobremesa::generala
