// The marks that stand for cells in a pasted board, and what they usually mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sobremesa::connect4 {

/// A character for each cell, with letters in lower case.
using Marks = std::u32string;

inline constexpr char32_t blank_mark = U' ';      ///< A cell with nothing in it, "None" or "null".
inline constexpr char32_t minus_one_mark = U'−';  ///< "-1".
inline constexpr char32_t ten_mark = U'9' + 1;    ///< "10", beside a board.

/// The marks of an empty cell. If a board has several of them, the first is the empty one and the others are discs.
inline constexpr std::u32string_view empty_marks = U" .·_-∙•⬜⬛□▢◻0⚪◯○⚫*eb";
/// The marks of the player who usually begins: X, 1 and red.
inline constexpr std::u32string_view first_marks = U"x1r🔴🟥❌✖✕×";
/// Those of the other: O, 2 and yellow.
inline constexpr std::u32string_view second_marks = U"o2y−🟡🟨⭕";

/// Whether `mark` is one of `marks`.
[[nodiscard]] constexpr bool is_among(char32_t mark, std::u32string_view marks) {
    return marks.find(mark) != std::u32string_view::npos;
}

/// The cells of a line, if it holds nothing else: between bars, commas or spaces, or side by side.
[[nodiscard]] std::optional<Marks> marks_in(std::string_view line);

/// Whether the line is part of a frame, such as "+---+---+".
[[nodiscard]] bool is_frame(std::string_view line);

/// Whether the marks count up or down, as the numbers or letters beside a board do.
[[nodiscard]] bool is_scale(std::u32string_view marks);

/// Each mark once, in the order in which they first appear.
[[nodiscard]] Marks distinct(std::u32string_view marks);

}  // namespace sobremesa::connect4
