// Text in aligned columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/grade.hpp"
#include "console/screen.hpp"

namespace sobremesa::console {

/// One cell of a table.
struct TextCell {
    std::string text;
    Style style = Style::plain;
};

using TextRow = std::vector<TextCell>;

/// Prints the rows, with each column aligned as its character in `alignment` says: '<' left, '>' right.
/// Columns past the end of `alignment` take its last character.
void print_table(const std::vector<TextRow>& rows, std::string_view alignment);

/// A row of headings from a sentence of the catalogue, in which "|" parts them.
[[nodiscard]] TextRow heading_row(const Screen& screen, const Message& headings);

/// A grade in words, coloured by how good it is.
[[nodiscard]] TextCell grade_cell(const Screen& screen, Grade grade);

}  // namespace sobremesa::console
