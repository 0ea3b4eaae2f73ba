// Telling rows from the lines that are only named like one.
#include "storage/generala/sheet_layout.hpp"

#include <algorithm>
#include <functional>

#include "base/text.hpp"
#include "storage/generala/sheet_words.hpp"

namespace sobremesa::storage {

using generala::Row;

bool SheetLayout::reaches(std::size_t column) const {
    return std::ranges::all_of(rows, [&](const auto& entry) { return (*entry.second)[column].line > 0; });
}

bool may_be_title(const CsvRow& line, std::size_t label_column) {
    const auto scores = [](const CsvCell& cell) {
        const auto number = parse_whole_number(cell.text);
        return number == 0 || (number > generala::max_rows && number < 1000) || is_crossed_mark(cell.text);
    };
    return is_among(line[label_column].text, "generala") && std::ranges::none_of(line, scores);
}

SheetLayout find_layout(const SheetGrid& grid, const SheetOwner& owner) {
    SheetLayout layout{grid};
    const auto is_g = [&](const CsvRow& line) { return row_in_cell(layout.label(line).text) == Row::generala; };
    auto lines_for_g = std::ranges::count_if(grid.rows, is_g);
    for (const CsvRow& line : grid.rows) {
        const CsvCell& label = layout.label(line);
        auto row = row_in_cell(label.text);
        if (row == Row::generala) {
            const bool has_names = std::ranges::count_if(line, std::not_fn(is_open_mark), &CsvCell::text) > 2;
            const bool is_title =
                layout.rows.empty() && may_be_title(line, grid.label_column) && (lines_for_g > 1 || has_names);
            if (is_title || (lines_for_g > 1 && served_row(label.text))) {
                row.reset();
                --lines_for_g;
            }
        }
        if (!row) {
            (layout.rows.empty() ? layout.above : layout.below).push_back(&line);
        } else if (!layout.rows.emplace(*row, &line).second) {
            throw FileFailure("sheet.repeated_row", {owner.file(), {"line", label.line}, {"row", label_of(*row)}});
        }
    }
    const auto is_only_a_title = [&](const auto& entry) { return may_be_title(*entry.second, grid.label_column); };
    if (std::ranges::all_of(layout.rows, is_only_a_title)) throw FileFailure("sheet.no_rows", {owner.file()});
    return layout;
}

}  // namespace sobremesa::storage
