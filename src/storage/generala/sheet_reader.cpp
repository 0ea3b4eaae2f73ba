// From the cells of a file to the scores of a sheet.
#include "storage/generala/sheet_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;

constexpr std::size_t max_sheet_bytes = std::size_t{256} << 10;

/// The score in a cell of `row`, or nothing if the cell is open.
std::optional<int> score_in(const CsvCell& cell, Row row, const generala::Rules& rules, const std::string& file) {
    if (is_open_mark(cell.text)) return std::nullopt;
    const auto score = parse_whole_number(cell.text);
    const std::vector<int> possible = possible_points(row, rules);
    if (score && std::ranges::count(possible, *score) > 0) return score;
    // A cross means a row given up to some people and an open one to others, so it is not guessed.
    throw Failure(is_crossed_mark(cell.text) ? "sheet.crossed_cell" : "sheet.impossible_score",
                  {{"file", file},
                   {"line", cell.line},
                   {"row", label_of(row)},
                   {"value", printable(cell.text, 40)},
                   {"possible", fmt::format("{}", fmt::join(possible, ", "))}});
}

/// Each player's score on the line of `row`.
std::vector<std::optional<int>> scores_in(const CsvRow& line, Row row, const SheetGrid& grid, const SheetLayout& layout,
                                          const generala::Rules& rules, const std::string& file) {
    const int number = line[grid.label_column].line;
    if (grid.is_spaced && !line[layout.columns.front()].text.empty() && line[layout.columns.back()].text.empty()) {
        throw Failure("sheet.whose_score", {{"file", file}, {"line", number}, {"row", label_of(row)}});
    }
    std::vector<std::optional<int>> scores;
    scores.reserve(layout.columns.size());
    for (const std::size_t column : layout.columns) scores.push_back(score_in(line[column], row, rules, file));
    if (std::ranges::count_if(scores, [&](auto score) { return is_generala_real(row, score.value_or(0), rules); }) >
        1) {
        throw Failure("sheet.two_reals", {{"file", file}, {"line", number}});
    }
    return scores;
}

/// Reports the rows that the file lacks and the lines that are no row. Both at once mean a misspelt name.
void report_gaps(const SheetGrid& grid, const SheetLayout& layout, const std::string& file, const Warn& warn) {
    std::vector<std::string_view> missing;
    for (const Row row : generala::rows_of({})) {
        if (!layout.rows.contains(row)) missing.push_back(label_of(row));
    }
    const std::string rows = fmt::format("{}", fmt::join(missing, ", "));
    for (const CsvRow* line : layout.strangers) {
        const CsvCell& label = (*line)[grid.label_column];
        Message message{missing.empty() ? "sheet.ignored_line" : "sheet.unknown_row",
                        {{"file", file}, {"line", label.line}, {"text", printable(label.text, 40)}, {"rows", rows}}};
        if (!missing.empty()) throw Failure(std::move(message));
        warn(message);
    }
    if (!missing.empty()) warn({"sheet.missing_rows", {{"file", file}, {"rows", rows}}});
}

/// The grid in a file's bytes. Throws a Failure if there is no sheet in them.
SheetGrid grid_in(std::string_view bytes, const std::string& file) {
    const bool is_workbook = bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0");
    if (is_workbook) throw Failure("sheet.workbook", {{"file", file}});
    auto grid = find_sheet_grid(decode_text(bytes));
    if (!grid) throw Failure("sheet.no_rows", {{"file", file}});
    return std::move(*grid);
}

}  // namespace

generala::Sheet parse_sheet(std::string_view bytes, const std::string& name, SheetOptions options, const Warn& warn) {
    const SheetGrid grid = grid_in(bytes, name);
    const SheetLayout layout = find_layout(grid, name);
    const int players = static_cast<int>(layout.columns.size());
    if (players > generala::max_players || players < 2) {
        throw Failure("sheet.player_count", {{"file", name}, {"count", players}});
    }
    report_gaps(grid, layout, name, warn);

    options.rules.doble = options.rules.doble || layout.rows.contains(Row::doble);
    generala::Sheet sheet(options.rules, players);
    for (const auto& [row, line] : layout.rows) {
        const std::vector<std::optional<int>> scores = scores_in(*line, row, grid, layout, options.rules, name);
        for (int player = 0; player < players; ++player) {
            if (scores[player] != 0 || !options.zeros_open) sheet.set(player, row, scores[player]);
        }
    }
    if (layout.generala_real != nullptr) {
        const std::vector<std::optional<int>> scores =
            scores_in(*layout.generala_real, Row::generala, grid, layout, options.rules, name);
        for (int player = 0; player < players; ++player) {
            if (scores[player] > 0) sheet.set(player, Row::generala, options.rules.real_points());
        }
    }
    return sheet;
}

generala::Sheet read_sheet(const Path& file, SheetOptions options, const Warn& warn) {
    const auto bytes = read_file(file, max_sheet_bytes);
    if (!bytes) throw Failure("file.unreadable", {{"file", file.string()}, {"cause", Message{"cause.missing"}}});
    return parse_sheet(*bytes, file.string(), options, warn);
}

}  // namespace sobremesa::storage
