// The ways in which programs and people draw a board.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

using Names = std::array<std::string_view, 3>;

/// How a program draws a board.
struct Pen {
    Names marks;  ///< Empty, first, second.
    std::string_view between_cells;
    std::string_view between_rows = "\n";
    std::string_view before;
    std::string_view after;
};

/// The position as that pen draws it.
inline std::string drawing_of(const Position& position, const Pen& pen, bool upside_down = false) {
    const Size size = position.size();
    std::string text(pen.before);
    for (int line = 0; line < size.rows; ++line) {
        for (int column = 0; column < size.columns; ++column) {
            text += pen.marks[position.owner(column, upside_down ? line : size.rows - 1 - line).value_or(-1) + 1];
            text += column + 1 < size.columns ? pen.between_cells : "";
        }
        text += line + 1 < size.rows ? pen.between_rows : pen.after;
    }
    return text;
}

inline constexpr Names dots{".", "X", "O"};
inline constexpr Names digits{"0", "1", "2"};
inline constexpr Names blanks{" ", "X", "O"};

/// Pens that suit any size.
inline constexpr auto pens = std::to_array<Pen>({
    {dots, " "},
    {dots, ""},
    {dots, " ", "\r\n", "Board after my move:\r\n", "\r\nWho wins?"},
    {dots, "", "\r"},
    {dots, "", "/"},
    {dots, " ", " |\n| ", "+-------+\n| ", " |\n+-------+"},
    {dots, " ", "\n> ", "```\n> ", "\n```"},
    {dots, " | ", "\n--+--+--\n"},
    {{"-", "x", "o"}, " "},
    {{"-", "X", "O"}, ""},
    {{"_", "R", "Y"}, " "},
    {{".", "X", "0"}, " "},
    {{"·", "X", "O"}, "  "},
    {{"#", "X", "O"}, ""},
    {digits, " "},
    {digits, ""},
    {digits, ","},
    {digits, "\t"},
    {digits, ";", "\r\n"},
    {digits, ",", ",\n", "", ","},
    {{"0", "1", "-1"}, " "},
    {digits, ", ", "], [", "[[", "]]"},
    {digits, ", ", "]\n[", "[", "]"},
    {digits, " ", "]\n [", "[[", "]]"},
    {{" 0.", " 1.", "-1."}, ",", "],\n       [", "array([[", "]], dtype=float32)"},
    {digits, ",\n   ", "\n  ],\n  [\n   ", "{\n \"board\": [\n  [\n   ", "\n  ]\n ],\n \"mark\": 1\n}"},
    {digits, ",", "},\n  {", "int tablero[6][7] = {\n  {", "}\n};"},
    {{"' '", "'X'", "'O'"}, ", ", "], [", "[[", "]]"},
    {{"None", "'red'", "'yellow'"}, ", ", "), (", "((", "))"},
    {dots, "", "\",\n\"", "\"", "\""},
    {blanks, "|", "|\n|", "|", "|"},
    {blanks, " | ", " |\n| ", "| ", " |"},
    {blanks, "][", "]\n[", "[", "]"},
    {blanks, " │ ", " │\n├───┼───┤\n│ ", "┌───┬───┐\n│ ", " │\n└───┴───┘"},
    {{"", "X", "O"}, ";"},
    {{"", "x", "o"}, "\t"},
    {{"⚪", "🔴", "🟡"}, ""},
    {{"⚫\ufe0f", "🔴", "🟡"}, " "},
    {{"⬜", "❌", "⭕"}, ""},
    {{"⚪", "🔴", "🔵"}, ""},
    {{":white_circle:", ":red_circle:", ":yellow_circle:"}, ""},
    {{".", "\x1b[31mX\x1b[0m", "\x1b[1;33mO\x1b[0m"}, " "},
});

}  // namespace sobremesa::connect4
