// From a grid of cells to a sheet: which lines are rows, which columns are players, and what each cell means.
#include "players/sheet_reader.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "players/sheet_grid.hpp"

namespace sobremesa::players {
namespace {

using generala::Row;

constexpr std::size_t max_sheet_bytes = std::size_t{256} << 10;

/// Whether the text, in any case, is one of the `words`, which are separated by spaces.
bool is_among(std::string_view text, std::string_view words) {
    return std::ranges::count(split(words, " "), fold_word(text)) > 0;
}

/// Whether a cell is blank, or holds a usual mark for a blank.
bool is_open_mark(std::string_view text) {
    return split(text, "-_. ").empty() ||
           is_among(text, "– — ? null none nil nan na n/a #n/a <na> n/d #n/d s/d \\n undefined vacio libre pendiente");
}

/// Whether any cell of the line but its name is a number.
bool has_numbers(const CsvRow& line, std::size_t label_column) {
    return std::ranges::any_of(
        line, [&](const CsvCell& cell) { return &cell != &line[label_column] && parse_whole_number(cell.text); });
}

/// The lines of a file, sorted by what they are.
struct SheetLines {
    const CsvRow* header = nullptr;
    std::map<Row, const CsvRow*> rows;
    std::vector<const CsvRow*> strangers;  ///< Lines with numbers whose name is no row's.
};

/// Whether the line that comes first only looks like the G row because it gives the name of the game.
bool is_title(const CsvRow& line, const SheetGrid& grid) {
    const auto is_g = [&](const CsvRow& other) { return row_in_cell(other[grid.label_column].text) == Row::generala; };
    return fold_word(line[grid.label_column].text).starts_with("generala") && !has_numbers(line, grid.label_column) &&
           std::ranges::count_if(grid.rows, is_g) > 1;
}

/// Finds the header, which is the fullest line above the rows, and each row's line.
SheetLines sort_lines(const SheetGrid& grid, const std::string& file) {
    const auto filled = [](const CsvRow* line) {
        return std::ranges::count_if(*line, std::not_fn(is_open_mark), &CsvCell::text);
    };
    SheetLines lines;
    for (const CsvRow& line : grid.rows) {
        const CsvCell& label = line[grid.label_column];
        const auto row = row_in_cell(label.text);
        if (row && !(lines.rows.empty() && is_title(line, grid))) {
            if (lines.rows.emplace(*row, &line).second) continue;
            throw Failure("sheet.repeated_row", {{"file", file}, {"line", label.line}, {"row", label_of(*row)}});
        }
        const bool is_total =
            fold_word(label.text).find("total") != std::string::npos || is_among(label.text, "suma puntos puntaje");
        const bool numbers_players = lines.rows.empty() && std::ranges::count(line, "2", &CsvCell::text) > 0;
        if (has_numbers(line, grid.label_column) && !numbers_players) {
            if (!is_total) lines.strangers.push_back(&line);
        } else if (lines.rows.empty() && filled(&line) >= (lines.header != nullptr ? filled(lines.header) : 2)) {
            lines.header = &line;
        }
    }
    return lines;
}

/// The seat that a heading such as "j2" or "Jugador 2" gives, or 0.
int seat_in_heading(std::string_view heading) {
    const std::string folded = fold_word(heading);
    const std::size_t digit = std::min(folded.find_first_of("123456789"), folded.size());
    if (!is_among(folded.substr(0, std::min(digit, folded.find('_'))), "j jugador jugadora p player")) return 0;
    return parse_natural(folded.substr(digit)).value_or(0);
}

/// Whether a column has words and no number, as a column of remarks does.
bool holds_remarks(const SheetLines& lines, std::size_t column) {
    bool has_words = false;
    for (const auto& [row, line] : lines.rows) {
        const std::string& text = (*line)[column].text;
        if (parse_whole_number(text)) return false;
        has_words = has_words || !is_open_mark(text);
    }
    return has_words;
}

/// The columns that hold the players' scores, in the order of their seats.
std::vector<std::size_t> player_columns(const SheetGrid& grid, const SheetLines& lines) {
    const auto heading = [&](std::size_t column) {
        return lines.header != nullptr ? (*lines.header)[column].text : "";
    };
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < grid.rows.front().size(); ++column) {
        const auto is_filled = [&](const auto& row) { return !(*row.second)[column].text.empty(); };
        const bool is_index = heading(column).empty() && column < grid.label_column;
        const bool is_aside = is_among(heading(column),
                                       "id # n no index indice total nota notas note notes comentario "
                                       "comentarios comment comments observaciones descripcion");
        if (column == grid.label_column || is_index || is_aside) continue;
        // Without a header, the two columns after the names are the players' even while they are empty.
        const bool is_expected = lines.header != nullptr ? !heading(column).empty() : column <= grid.label_column + 2;
        if (is_expected || std::ranges::any_of(lines.rows, is_filled)) columns.push_back(column);
    }
    const auto seat = [&](std::size_t column) { return seat_in_heading(heading(column)); };
    while (columns.size() > 2 && seat(columns.back()) == 0 && holds_remarks(lines, columns.back())) columns.pop_back();
    if (std::ranges::count(columns, 0, seat) == 0) std::ranges::stable_sort(columns, {}, seat);
    return columns;
}

/// The score in a cell of `row`, or nothing if the cell is open.
std::optional<int> score_in(const CsvCell& cell, Row row, const std::string& file) {
    if (is_open_mark(cell.text)) return std::nullopt;
    const auto score = parse_whole_number(cell.text);
    const std::vector<int> possible = possible_points(row);
    if (score && std::ranges::count(possible, *score) > 0) return score;
    // A cross means a row given up to some people and an open one to others, so it is not guessed.
    throw Failure(is_among(cell.text, "x / tachado tachada") ? "sheet.crossed_cell" : "sheet.impossible_score",
                  {{"file", file},
                   {"line", cell.line},
                   {"row", label_of(row)},
                   {"value", printable(cell.text, 40)},
                   {"possible", fmt::format("{}", fmt::join(possible, ", "))}});
}

/// Reports the rows that the file lacks and the lines that are no row. Both at once mean a misspelt name.
void report_gaps(const SheetGrid& grid, const SheetLines& lines, const std::string& file, const Warn& warn) {
    std::vector<std::string_view> missing;
    for (const Row row : generala::rows_of({})) {
        if (!lines.rows.contains(row)) missing.push_back(label_of(row));
    }
    const std::string rows = fmt::format("{}", fmt::join(missing, ", "));
    for (const CsvRow* line : lines.strangers) {
        const CsvCell& label = (*line)[grid.label_column];
        Message message{missing.empty() ? "sheet.ignored_line" : "sheet.unknown_row",
                        {{"file", file}, {"line", label.line}, {"text", printable(label.text, 40)}, {"rows", rows}}};
        if (!missing.empty()) throw Failure(std::move(message));
        warn(message);
    }
    if (!missing.empty()) warn({"sheet.missing_rows", {{"file", file}, {"rows", rows}}});
}

/// The file's grid. Throws a Failure if there is no such file or no sheet in it.
SheetGrid read_grid(const Path& file) {
    const auto bytes = read_file(file, max_sheet_bytes);
    if (!bytes) throw Failure("file.unreadable", {{"file", file.string()}, {"cause", Message{"cause.missing"}}});
    if (bytes->starts_with("PK\3\4") || bytes->starts_with("\xd0\xcf\x11\xe0")) {
        throw Failure("sheet.workbook", {{"file", file.string()}});
    }
    auto grid = find_sheet_grid(decode_text(*bytes));
    if (!grid) throw Failure("sheet.no_rows", {{"file", file.string()}});
    return std::move(*grid);
}

}  // namespace

generala::Sheet read_sheet(const Path& file, SheetOptions options, const Warn& warn) {
    const std::string name = file.string();
    const SheetGrid grid = read_grid(file);
    const SheetLines lines = sort_lines(grid, name);
    const std::vector<std::size_t> columns = player_columns(grid, lines);
    const int players = static_cast<int>(columns.size());
    if (players > generala::max_players || (lines.header != nullptr && players < 2)) {
        throw Failure("sheet.player_count", {{"file", name}, {"count", players}});
    }
    report_gaps(grid, lines, name, warn);

    options.rules.doble = options.rules.doble || lines.rows.contains(Row::doble);
    generala::Sheet sheet(options.rules, std::max(players, 2));
    for (const auto& [row, line] : lines.rows) {
        for (int player = 0; player < players; ++player) {
            const auto score = score_in((*line)[columns[player]], row, name);
            if (score == generala::generala_real_points && sheet.generala_real_holder()) {
                throw Failure("sheet.two_reals", {{"file", name}, {"line", line->front().line}});
            }
            if (score != 0 || !options.zeros_open) sheet.set(player, row, score);
        }
    }
    return sheet;
}

}  // namespace sobremesa::players
