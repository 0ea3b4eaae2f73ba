// From the cells of a file to the scores of a sheet.
#include "storage/generala/sheet_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/encoding.hpp"
#include "base/file_failure.hpp"
#include "base/text.hpp"
#include "generala/rules/fitting.hpp"
#include "generala/rules/rule_text.hpp"
#include "storage/generala/sheet_layout.hpp"
#include "storage/generala/turn_log.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;

constexpr std::size_t max_sheet_bytes = std::size_t{256} << 10;

/// The rules nearest to `rules` under which dice give every number on the sheet, if there are any.
std::optional<generala::Rules> fitting_rules(const SheetLayout& layout, const generala::Rules& rules) {
    std::vector<std::pair<Row, int>> scores;
    for (const auto& [row, line] : layout.rows) {
        for (const std::size_t column : layout.columns) {
            if (const auto score = parse_whole_number((*line)[column].text)) scores.emplace_back(row, *score);
        }
    }
    return rules_that_fit(scores, rules);
}

/// Reads the scores of a file's lines.
struct ScoreReader {
    const SheetGrid& grid;
    const SheetLayout& layout;
    const std::string& file;
    generala::Rules rules;

    /// Each player's score on the line of `row`; nothing for an open cell.
    [[nodiscard]] std::vector<std::optional<int>> scores_in(const CsvRow& line, Row row) const {
        const Argument number{"line", line[grid.label_column].line};
        if (grid.is_spaced && !line[layout.columns.front()].text.empty() && line[layout.columns.back()].text.empty()) {
            throw FileFailure("sheet.whose_score", {{"file", file}, number, {"row", label_of(row)}});
        }
        std::vector<std::optional<int>> scores;
        int reals = 0;
        for (const std::size_t column : layout.columns) {
            scores.push_back(score_in(line[column], row));
            if (is_generala_real(row, scores.back().value_or(0), rules) && ++reals > 1) {
                refuse({"sheet.two_reals",
                        {{"file", file}, {"line", line[column].line}, {"points", rules.real_points()}}});
            }
        }
        return scores;
    }

    /// The score in a cell of `row`, or nothing if the cell is open.
    [[nodiscard]] std::optional<int> score_in(const CsvCell& cell, Row row) const {
        if (is_open_mark(cell.text)) return std::nullopt;
        const auto score = parse_whole_number(cell.text);
        const std::vector<int> possible = possible_points(row, rules);
        if (score && std::ranges::count(possible, *score) > 0) return score;
        // A cross means a row given up to some people and an open one to others, so it is not guessed.
        refuse({is_crossed_mark(cell.text) ? "sheet.crossed_cell" : "sheet.impossible_score",
                {{"file", file},
                 {"line", cell.line},
                 {"row", label_of(row)},
                 {"value", printable(cell.text, 40)},
                 {"possible", fmt::format("{}", fmt::join(possible, ", "))}}});
    }

    /// Throws the Failure, with the rules that would fit the sheet if there are any.
    [[noreturn]] void refuse(Message message) const {
        const auto fitting = fitting_rules(layout, rules);
        const std::string keys = fitting ? to_string(*fitting) : "";
        const Message hint{keys.empty() ? "sheet.fits_classic" : "sheet.fits_rules", {{"rules", keys}}};
        message.arguments.push_back(fitting && fitting != rules ? Argument("fit", hint) : Argument("fit", ""));
        throw FileFailure(std::move(message));
    }
};

/// The headings, without the names that two columns share, which tell nobody apart.
std::vector<Heading> with_distinct_names(const std::vector<Heading>& headings) {
    std::vector<Heading> distinct = headings;
    for (Heading& heading : distinct) {
        const auto key_of = [](const Heading& other) { return fold_case(other.name); };
        if (std::ranges::count(headings, key_of(heading), key_of) > 1) heading.name.clear();
    }
    return distinct;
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
        if (!missing.empty()) throw FileFailure(std::move(message));
        warn(message);
    }
    if (!missing.empty()) warn({"sheet.missing_rows", {{"file", file}, {"rows", rows}}});
}

/// The grid in a file's bytes. Throws a Failure if there is no sheet in them.
SheetGrid grid_in(std::string_view bytes, const std::string& file) {
    const bool is_workbook = bytes.starts_with("PK\3\4") || bytes.starts_with("\xd0\xcf\x11\xe0");
    if (is_workbook) throw FileFailure("sheet.workbook", {{"file", file}});
    const std::string text = decode_text(bytes);
    auto grid = grid_of_turn_log(text, file);
    if (!grid) grid = find_sheet_grid(text);
    if (!grid) throw FileFailure("sheet.no_rows", {{"file", file}});
    return std::move(*grid);
}

}  // namespace

HeadedSheet parse_sheet(std::string_view bytes, const std::string& name, SheetOptions options, const Warn& warn) {
    const SheetGrid grid = grid_in(bytes, name);
    const SheetLayout layout = find_layout(grid, name);
    const int players = static_cast<int>(layout.columns.size());
    if (players > generala::max_players || players < 2) {
        throw FileFailure("sheet.player_count", {{"file", name}, {"count", players}});
    }
    report_gaps(grid, layout, name, warn);

    options.rules.doble = options.rules.doble || layout.rows.contains(Row::doble);
    if (options.fit_rules) options.rules = fitting_rules(layout, options.rules).value_or(options.rules);
    const ScoreReader reader{grid, layout, name, options.rules};
    generala::Sheet sheet(options.rules, players);
    for (const auto& [row, line] : layout.rows) {
        const std::vector<std::optional<int>> scores = reader.scores_in(*line, row);
        for (int player = 0; player < players; ++player) {
            if (scores[player] != 0 || options.zeros_open != true) sheet.set(player, row, scores[player]);
        }
    }
    if (layout.generala_real != nullptr) {
        const std::vector<std::optional<int>> scores = reader.scores_in(*layout.generala_real, Row::generala);
        for (int player = 0; player < players; ++player) {
            if (scores[player] > 0) sheet.set(player, Row::generala, options.rules.real_points());
        }
    }
    if (!options.zeros_open && has_unlikely_zeros(sheet)) warn({"sheet.many_zeros", {{"file", name}}});
    return {sheet, with_distinct_names(layout.headings)};
}

std::string read_sheet_bytes(const Path& file) {
    auto bytes = read_file(file, max_sheet_bytes);
    if (!bytes) throw FileFailure("file.unreadable", {{"file", file.string()}, {"cause", Message{"cause.missing"}}});
    return std::move(*bytes);
}

HeadedSheet read_sheet(const Path& file, SheetOptions options, const Warn& warn) {
    return parse_sheet(read_sheet_bytes(file), file.string(), options, warn);
}

bool has_unlikely_zeros(const generala::Sheet& sheet) {
    if (!sheet.is_finished() || sheet.generala_real_holder()) return false;
    // A zero weighs more the more seldom play leaves one there: nothing in G, and most in the rows 3 to 6.
    constexpr int unlikely_weight_each = 5;
    int weight = 0;
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : generala::rows_of({})) {
            if (row != Row::generala && sheet.cell(player, row) == 0) weight += std::clamp(face_of(row), 1, 3);
        }
    }
    return weight >= unlikely_weight_each * sheet.players();
}

}  // namespace sobremesa::storage
