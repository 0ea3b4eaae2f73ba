// All that matters for the future in one player's column of the sheet: which rows are open, and what G holds,
// while GD or a Generala Real depends on it.
#pragma once

#include <compare>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// A set of open rows in thirteen bits:
///
///     bit   12          11      10 9 8 7 6 5   4    3 2 1 0
///           remembers   armed    6 5 4 3 2 1   GD   G P F E
///
/// `armed` is set if G holds points, for as long as that matters: while GD is open, or to the last row if the column
/// `remembers`, as it does under rules in which a 0 in G spoils a Generala Real.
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
    /// Whether G holds points that still matter, so that five equal dice would score in GD.
    [[nodiscard]] bool is_armed() const { return (bits_ & armed_bit) != 0; }
    /// Whether a Generala Real would win for this column's player.
    [[nodiscard]] bool real_wins(const Rules& rules) const {
        return rules.real == Real::wins ||
               (rules.real == Real::unless_scratched && (is_open(Row::generala) || is_armed()));
    }
    /// The column after writing `score` in `row`.
    [[nodiscard]] Column after(Row row, int score) const;
    /// The most points that the open rows can give without a Generala Real that wins.
    [[nodiscard]] int most_to_come(const Rules& rules = {}) const;
    /// A number that no other column has under the same rules.
    [[nodiscard]] int code() const { return static_cast<int>(bits_ & ~remembers_bit); }

    auto operator<=>(const Column&) const = default;

private:
    static constexpr unsigned armed_bit = 1U << max_rows;
    static constexpr unsigned remembers_bit = armed_bit << 1U;
    /// The bit that is set while the row is open.
    static constexpr unsigned bit_of(Row row) { return 1U << index_of(row); }
    /// Clears `armed` if nothing depends on it any more.
    void forget_generala();

    unsigned bits_ = 0;
};

/// The most that a row can hold without a Generala Real that wins.
[[nodiscard]] int most_in(Row row, const Rules& rules = {});

}  // namespace sobremesa::generala
