// Finding the columns of a log, and writing each of its turns in its cell.
#include "storage/generala/turn_log.hpp"

#include <algorithm>
#include <map>
#include <span>

#include <fmt/format.h>

#include "base/file_failure.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "generala/rules/sheet.hpp"
#include "storage/generala/sheet_heading.hpp"

namespace sobremesa::storage {
namespace {

using generala::Row;

/// Where a log keeps the three things that a sheet needs.
struct LogColumns {
    std::size_t player;
    std::size_t row;
    std::size_t points;
};

/// The first column of the header that has one of the `names`, which are tried in their order.
std::optional<std::size_t> column_named(const CsvRow& header, std::string_view names) {
    for (const std::string_view name : split(names, ",")) {
        const auto found = std::ranges::find_if(header, [&](const CsvCell& cell) { return is_among(cell.text, name); });
        if (found != header.end()) return static_cast<std::size_t>(found - header.begin());
    }
    return std::nullopt;
}

/// The columns that a line names, if it is the header of a log.
std::optional<LogColumns> log_columns(const CsvRow& line) {
    const auto player = column_named(line, "jugador,jugadora,player,nombre,name");
    const auto row = column_named(line, "categoria,category,fila,row,casilla,combinacion,jugada,juego");
    const auto points = column_named(line, "puntos,points,pts,puntaje,puntuacion,score,valor");
    if (!player || !row || !points) return std::nullopt;
    return LogColumns{*player, *row, *points};
}

/// Whether a line holds a row's name and five dice, as "12345", "1-2-3-4-5" or "[1, 2, 3, 4, 5]".
bool tells_a_turn(const CsvRow& line) {
    const auto is_dice = [](const CsvCell& cell) {
        std::string digits = cell.text;
        std::erase_if(digits, [](char each) { return std::string_view(" ,;-|[]()").find(each) != std::string::npos; });
        return digits.size() == generala::dice_count && generala::parse_dice(digits);
    };
    return std::ranges::any_of(line, is_dice) &&
           std::ranges::any_of(line, [](const CsvCell& cell) { return row_in_cell(cell.text).has_value(); });
}

/// A key that is equal for the ways in which one log spells a player: "Beto" and "beto.", or "j2" and "Jugador 2".
std::string player_key(std::string_view text) {
    const Heading heading = read_heading(text);
    if (heading.name.empty() && heading.seat > 0) return std::to_string(heading.seat);
    const std::string folded = fold_case(text);
    return folded.substr(0, folded.find_last_not_of(".:") + 1);
}

/// Fills a sheet, turn by turn.
class LoggedSheet {
public:
    /// An empty sheet for the log in `file`.
    explicit LoggedSheet(std::string file) : file_(std::move(file)) {}

    /// Writes a turn in its cell. Throws a Failure if it names no player, no row, or one that its player has used.
    void write(const CsvCell& player, const CsvCell& label, const CsvCell& points) {
        const auto row = row_in_cell(label.text);
        const Argument line{"line", label.line};
        if (!row)
            throw FileFailure("sheet.log_unknown_row", {{"file", file_}, line, {"text", printable(label.text, 40)}});
        if (player.text.empty()) throw FileFailure("sheet.log_no_player", {{"file", file_}, line});
        const auto [cell, is_new] = cells_.try_emplace({*row, column_of(player)}, points);
        if (!is_new && !is_among(label.text, "generala real,gr")) {
            throw FileFailure("sheet.log_repeated_row",
                              {{"file", file_}, line, {"row", label_of(*row)}, {"name", printable(player.text, 40)}});
        }
        cell->second = points;
    }

    /// The sheet, under a header of its players in the order in which they first played. Throws a Failure if none has.
    [[nodiscard]] SheetGrid grid() const {
        if (cells_.empty()) throw FileFailure("sheet.log_empty", {{"file", file_}});
        SheetGrid grid{{header_}};
        for (const Row row : generala::rows_of({.doble = true})) {
            CsvRow line(header_.size());
            for (const auto& [place, cell] : cells_) {
                if (place.first == row) line[place.second] = cell;
            }
            if (row == Row::doble && std::ranges::count(line, "", &CsvCell::text) == std::ssize(line)) continue;
            line.front().text = label_of(row);
            grid.rows.push_back(line);
        }
        for (CsvRow& line : grid.rows) line.resize(std::max<std::size_t>(line.size(), 3));
        if (header_.size() < 3) grid.rows.front().back().text = "jugador";  // The other one has yet to play.
        return grid;
    }

private:
    /// The player's column, which is added if it is new. A number alone is that seat.
    std::size_t column_of(const CsvCell& player) {
        const auto number = parse_whole_number(player.text);
        const std::string heading = number ? fmt::format("j{}", *number) : player.text;
        for (std::size_t column = 1; column < header_.size(); ++column) {
            if (player_key(header_[column].text) == player_key(heading)) return column;
        }
        if (header_.size() > generala::max_players) {
            throw FileFailure("sheet.player_count", {{"file", file_}, {"count", generala::max_players + 1}});
        }
        header_.push_back({heading, player.line});
        return header_.size() - 1;
    }

    std::string file_;
    CsvRow header_{{"jugada"}};
    std::map<std::pair<Row, std::size_t>, CsvCell> cells_;
};

/// The sheet that the lines under a log's header fill. A line with no row or no points, such as a roll's, is no turn.
SheetGrid fill_sheet(std::span<const CsvRow> lines, const CsvRow& header, LogColumns columns, const std::string& file) {
    LoggedSheet sheet(file);
    for (CsvRow line : lines) {
        // Dice written with the separator between them, and no quotes, push the later cells out of their columns.
        while (line.size() > header.size() && line.back().text.empty()) line.pop_back();
        if (line.size() > header.size()) throw FileFailure("sheet.turn_log", {{"file", file}});
        line.resize(header.size());
        const CsvCell& label = line[columns.row];
        const bool is_turn = !split(label.text, "-").empty() && !line[columns.points].text.empty() &&
                             !is_aside(label.text) && !log_columns(line);
        if (is_turn) sheet.write(line[columns.player], label, line[columns.points]);
    }
    return sheet.grid();
}

}  // namespace

std::optional<SheetGrid> grid_of_turn_log(std::string_view text, const std::string& file) {
    constexpr std::ptrdiff_t longest_title = 5;
    bool has_turns = false;
    for (const char separator : {',', ';', '\t', '|'}) {
        const std::vector<CsvRow> lines = parse_csv(text, separator);
        const std::span top = std::span(lines).first(std::min(std::ssize(lines), longest_title));
        for (std::size_t index = 0; index < top.size(); ++index) {
            if (const auto columns = log_columns(top[index])) {
                return fill_sheet(std::span(lines).subspan(index + 1), top[index], *columns, file);
            }
        }
        // With no header, the first line tells a turn too.
        has_turns = has_turns || (top.size() > 1 && std::ranges::all_of(top.subspan(1), tells_a_turn) &&
                                  (tells_a_turn(top.front()) || column_named(top.front(), "jugador,player,turno")));
    }
    if (has_turns) throw FileFailure("sheet.turn_log", {{"file", file}});
    return std::nullopt;
}

}  // namespace sobremesa::storage
