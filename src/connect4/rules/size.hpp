// The size of a Conecta 4 board.
#pragma once

#include <algorithm>

namespace sobremesa::connect4 {

inline constexpr int max_side = 10;    ///< The most columns, and the most rows.
inline constexpr int line_length = 4;  ///< How many discs in a row win.

/// Columns by rows: the usual board is `Size{7, 6}`, and the default is the largest.
struct Size {
    int columns = max_side;
    int rows = max_side;

    /// How many discs fill the board.
    [[nodiscard]] constexpr int cells() const { return columns * rows; }
    /// Whether each side is from 1 to 10.
    [[nodiscard]] constexpr bool is_valid() const {
        return std::min(columns, rows) >= 1 && std::max(columns, rows) <= max_side;
    }
    /// Whether four in a row fit, so that somebody can win.
    [[nodiscard]] constexpr bool fits_a_line() const { return std::max(columns, rows) >= line_length; }

    constexpr bool operator==(const Size&) const = default;
};

}  // namespace sobremesa::connect4
