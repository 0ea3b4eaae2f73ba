// Padding by the width that text takes on a terminal, which is not its length in bytes.
#include "console/text_table.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "views/phrases.hpp"

namespace sobremesa::console {

void print_table(const std::vector<TextRow>& rows, std::string_view alignment) {
    std::vector<int> widths;
    for (const TextRow& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], display_width(row[column].text));
        }
    }
    for (const TextRow& row : rows) {
        std::string line;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string padding(widths[column] - display_width(row[column].text), ' ');
            const std::string text = paint(row[column].style, row[column].text);
            const bool is_left = alignment[std::min(column, alignment.size() - 1)] == '<';
            line += "  " + (is_left ? text + padding : padding + text);
        }
        print_line(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

TextRow heading_row(const Screen& screen, const Message& headings) {
    const std::string text = screen.text(headings);
    TextRow row;
    for (const std::string_view heading : split(text, "|")) row.push_back({std::string(heading), Style::strong});
    return row;
}

TextCell grade_cell(const Screen& screen, Grade grade) {
    constexpr std::array styles{Style::good, Style::good, Style::plain, Style::bad, Style::bad};
    return {screen.text(views::grade_name(grade)), styles.at(static_cast<std::size_t>(grade))};
}

}  // namespace sobremesa::console
