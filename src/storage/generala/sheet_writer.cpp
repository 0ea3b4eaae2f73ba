// The writer of jugadas.csv.
#include "storage/generala/sheet_writer.hpp"

#include <map>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "storage/generala/sheet_layout.hpp"

namespace sobremesa::storage {
namespace {

/// The cell that heads the column of a seat, counted from 1. A name that could be taken for anything else follows the
/// seat's number.
std::string heading_for(const std::string& name, int seat, bool needs_number) {
    const Heading read = read_heading(name);
    if (name.empty() || read == Heading{seat, ""}) return fmt::format("j{}", seat);
    const bool is_plain = read == Heading{0, name} && !is_aside(name) && !is_open_mark(name) && !row_in_cell(name) &&
                          !is_corner(name) && spreadsheet_text(name) == csv_cell(name);
    return csv_cell(is_plain && !needs_number ? name : fmt::format("j{}: {}", seat, name));
}

/// Whether the text is a sheet of ours in which nothing was ever scored, and so is not worth keeping.
bool is_blank_sheet(std::string_view text) {
    for (int players = 2; players <= generala::max_players; ++players) {
        for (const bool doble : {false, true}) {
            if (text == to_csv(generala::Sheet({.doble = doble}, players))) return true;
        }
    }
    return text.empty();
}

/// Notes the sheet of an unfinished game that this program is writing, and returns the one that it wrote before, so
/// that the tables of one server do not back up each other's sheets at every turn.
std::string exchange_sheet_in_play(const Path& file, const std::string& text) {
    static std::mutex mutex;
    static std::map<Path, std::string> in_play;
    const std::scoped_lock lock(mutex);
    return std::exchange(in_play[file], text);
}

}  // namespace

std::string to_csv(const generala::Sheet& sheet, std::span<const std::string> names) {
    std::string text = "jugada";
    bool needs_number = false;
    for (int player = 0; player < sheet.players(); ++player) {
        const std::string heading =
            heading_for(player < std::ssize(names) ? names[player] : "", player + 1, needs_number);
        // After a numbered second column, an empty one with no number would be read as remarks.
        if (player == 1) needs_number = read_heading(parse_csv(heading, ',').front().front().text).seat != 0;
        text += ',' + heading;
    }
    text += '\n';
    for (const generala::Row row : rows_of(sheet.rules())) {
        text += label_of(row);
        for (int player = 0; player < sheet.players(); ++player) {
            text += ',';
            if (const auto score = sheet.cell(player, row)) text += std::to_string(*score);
        }
        text += '\n';
    }
    return text;
}

SheetWriter::SheetWriter(DataDir dir, const generala::Sheet& sheet)
    : dir_(std::move(dir)), file_(dir_.root / "jugadas.csv"), expected_(to_csv(sheet)) {
    if (!is_there(file_)) save(sheet);
}

void SheetWriter::save(const generala::Sheet& sheet) {
    try {
        const PartAccess access(dir_, "sheet");
        const std::string text = to_csv(sheet);
        const std::string old = read_file(file_, max_file_bytes).value_or("");
        const bool is_in_play = exchange_sheet_in_play(file_, sheet.is_finished() ? "" : text) == old;
        if (old != expected_ && old != text && !is_in_play && !is_blank_sheet(old)) dir_.back_up(file_, old);
        write_file(file_, text);
        expected_ = text;
        is_behind_ = false;
    } catch (const Failure& failure) {
        if (!std::exchange(is_behind_, true)) dir_.warn(failure.message());
    }
}

}  // namespace sobremesa::storage
