// Telling rows from titles and totals, and players from indexes and remarks.
#include "storage/generala/sheet_layout.hpp"

#include <algorithm>
#include <functional>

#include "base/file_failure.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;

/// Whether any cell of the line but its name is a number.
bool has_numbers(const CsvRow& line, std::size_t label_column) {
    return std::ranges::any_of(
        line, [&](const CsvCell& cell) { return &cell != &line[label_column] && parse_whole_number(cell.text); });
}

/// The seat that a heading such as "j2" or "Jugador 2" gives, or 0.
int seat_in_heading(std::string_view heading) { return read_heading(heading).seat; }

/// Notes a line that is named like a row. Returns false if it is only the name of the game, in a title or a header.
bool add_row(SheetLayout& layout, const CsvRow& line, Row row, const SheetGrid& grid, const std::string& file) {
    const CsvCell& label = line[grid.label_column];
    const auto is_g = [&](const CsvRow& other) { return row_in_cell(other[grid.label_column].text) == Row::generala; };
    if (row == Row::generala && std::ranges::count_if(grid.rows, is_g) > 1) {
        if (is_among(label.text, "generala real,gr") && layout.generala_real == nullptr) {
            layout.generala_real = &line;
            return true;
        }
        const bool names_the_game = is_among(label.text, "generala") && !has_numbers(line, grid.label_column);
        if (names_the_game && layout.rows.empty()) return false;
    }
    if (layout.rows.emplace(row, &line).second) return true;
    throw FileFailure("sheet.repeated_row", {{"file", file}, {"line", label.line}, {"row", label_of(row)}});
}

/// Whether each heading stands over its column. It does not if the header lacks its corner, if its names may hold the
/// spaces that part the cells, or if it was padded with an extra tab.
bool lines_up(const CsvRow& header, const SheetGrid& grid) {
    if (header.empty() || grid.is_spaced || seat_in_heading(header[grid.label_column].text) != 0) return false;
    const std::size_t first = grid.label_column + 1;
    return first + 1 >= header.size() || !header[first].text.empty() || seat_in_heading(header[first + 1].text) != 1;
}

/// Sorts the lines into `layout`, and returns the header: the last line above the rows with two cells or more.
CsvRow sort_lines(SheetLayout& layout, const SheetGrid& grid, const std::string& file) {
    CsvRow header;
    for (const CsvRow& line : grid.rows) {
        const std::string& label = line[grid.label_column].text;
        if (const auto row = row_in_cell(label); row && add_row(layout, line, *row, grid, file)) continue;
        const bool is_total =
            fold_word(label).find("total") != std::string::npos || is_among(label, "suma,puntos,puntaje");
        const bool may_be_header = layout.rows.empty() && (std::ranges::count(line, "2", &CsvCell::text) > 0 ||
                                                           is_among(label, "jugada,categoria"));
        if (has_numbers(line, grid.label_column) && !may_be_header) {
            if (!is_total) layout.strangers.push_back(&line);
        } else if (layout.rows.empty() && std::ranges::count_if(line, std::not_fn(is_open_mark), &CsvCell::text) >= 2) {
            header = line;
        }
    }
    return header;
}

/// What a column's cells hold, on the lines that are rows.
enum class Content { nothing, words, numbers };

/// The most telling thing in a column.
Content content_of(const SheetLayout& layout, std::size_t column) {
    Content content = Content::nothing;
    for (const auto& [row, line] : layout.rows) {
        const std::string& text = (*line)[column].text;
        if (parse_whole_number(text)) return Content::numbers;
        if (!is_open_mark(text)) content = Content::words;
    }
    return content;
}

/// The columns that hold the players' scores, in the order of their seats.
std::vector<std::size_t> player_columns(const SheetLayout& layout, const SheetGrid& grid, const CsvRow& header) {
    const auto heading = [&](std::size_t column) { return header.empty() ? "" : header[column].text; };
    const auto seat = [&](std::size_t column) { return seat_in_heading(heading(column)); };
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < grid.rows.front().size(); ++column) {
        // Without a header, the two columns after the names are the players' even while they are empty.
        const bool is_expected =
            header.empty() ? column > grid.label_column && column <= grid.label_column + 2 : !heading(column).empty();
        if (column == grid.label_column || is_aside(heading(column))) continue;
        if (is_expected || content_of(layout, column) != Content::nothing) columns.push_back(column);
    }
    // Columns before the names number the lines, unless the players are there.
    const auto after_names = std::ranges::upper_bound(columns, grid.label_column);
    if (columns.end() - after_names >= 2) columns.erase(columns.begin(), after_names);

    const auto is_remarks = [&](std::size_t column) {
        const Content content = content_of(layout, column);
        return seat(column) == 0 &&
               (content == Content::words || (content == Content::nothing && seat(columns[1]) != 0));
    };
    while (columns.size() > 2 && is_remarks(columns.back())) columns.pop_back();
    if (std::ranges::count(columns, 0, seat) == 0) std::ranges::stable_sort(columns, {}, seat);
    return columns;
}

/// The headings of the players' `columns`, in a header that may lack its corner or be padded. None if it is not clear
/// whose each one is.
std::vector<Heading> headings_of(const std::vector<std::size_t>& columns, const SheetGrid& grid, const CsvRow& header) {
    std::vector<std::string> filled;
    for (const CsvCell& cell : header) {
        if (!cell.text.empty() && !is_aside(cell.text)) filled.push_back(cell.text);
    }
    const bool has_corner = !filled.empty() && is_corner(filled.front());
    const bool is_lined_up = lines_up(header, grid);
    const auto is_bare = [&](std::size_t column) { return header[column].text.empty(); };
    const bool is_shifted = (!is_lined_up || std::ranges::any_of(columns, is_bare)) &&
                            filled.size() == columns.size() + (has_corner ? 1 : 0);
    std::vector<Heading> headings(columns.size());
    for (std::size_t player = 0; player < columns.size() && (is_shifted || is_lined_up); ++player) {
        const std::string& text = is_shifted ? filled[player + (has_corner ? 1 : 0)] : header[columns[player]].text;
        if (!is_open_mark(text)) headings[player] = read_heading(text);
    }
    return headings;
}

}  // namespace

bool is_open_mark(std::string_view text) {
    return split(text, "-_. ").empty() ||
           is_among(text,
                    "–,—,·,?,[],-1,false,null,none,nil,nan,na,n/a,#n/a,<na>,n/d,#n/d,s/d,\\n,undefined,"
                    "vacio,vacia,libre,pendiente,disponible,sin jugar,sin anotar");
}

bool is_crossed_mark(std::string_view text) { return is_among(text, "x,/,tachado,tachada"); }

SheetLayout find_layout(const SheetGrid& grid, const std::string& file) {
    SheetLayout layout;
    const CsvRow header = sort_lines(layout, grid, file);
    layout.columns = player_columns(layout, grid, lines_up(header, grid) ? header : CsvRow());
    layout.headings = headings_of(layout.columns, grid, header);
    return layout;
}

}  // namespace sobremesa::storage
