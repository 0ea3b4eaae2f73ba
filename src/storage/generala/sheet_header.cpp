// Finding the line of names, and putting each of its cells over the column that it means.
#include "storage/generala/sheet_header.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <set>

#include "base/text.hpp"
#include "storage/generala/sheet_words.hpp"

namespace sobremesa::storage {
namespace {

using Contents = std::vector<ColumnContent>;

/// A line that may be the one with the players' names.
struct NamesLine {
    CsvRow cells;
    std::vector<std::size_t> named;  ///< The columns in which it has a name or a seat.
    std::set<std::string> names;     ///< The different names, folded.
    std::size_t span = 1;            ///< The columns that each covers, which are several if its cells were merged.
    int covered = 0;                 ///< The played columns under them.
    bool has_corner = false;
    bool has_title = false;  ///< Its first cell is neither a corner nor blank.
};

/// Where the filled cells of a line end.
std::size_t end_of(const CsvRow& line) {
    std::size_t end = line.size();
    while (end > 0 && line[end - 1].text.empty()) --end;
    return end;
}

/// What a line says, taken as the names.
NamesLine as_names(const CsvRow& line, const SheetLayout& layout, const Contents& contents) {
    const std::string& label = layout.label(line).text;
    NamesLine read{.cells = line, .has_corner = is_corner(label), .has_title = !is_corner(label) && !label.empty()};
    std::set<std::size_t> gaps;
    for (std::size_t column = 0; column < line.size(); ++column) {
        if (column == layout.grid.label_column || !heads_a_player(line[column].text)) continue;
        if (!read.named.empty()) gaps.insert(column - read.named.back());
        read.named.push_back(column);
        read.names.insert(fold_case(read_heading(line[column].text).name));
    }
    read.names.erase("");
    if (gaps.size() == 1 && line[read.named.front() + 1].text.empty()) read.span = *gaps.begin();
    for (const std::size_t first : read.named) {
        for (std::size_t column = first; column < std::min(first + read.span, line.size()); ++column) {
            read.covered += contents[column].is_played() ? 1 : 0;
        }
    }
    return read;
}

/// The line with its filled cells over the columns that hold something, if it has one for each, besides any corner.
std::optional<CsvRow> packed(const CsvRow& line, const SheetLayout& layout, const Contents& contents) {
    CsvRow filled;
    std::ranges::copy_if(line, std::back_inserter(filled), [](const CsvCell& cell) { return !cell.text.empty(); });
    const auto is_used = [](const ColumnContent& content) { return content.filled > 0; };
    const auto used = std::ranges::count_if(contents, is_used);
    const bool has_corner =
        !filled.empty() && (is_corner(filled.front().text) || is_among(filled.front().text, "generala,planilla"));
    const auto names = std::ssize(filled) - (has_corner ? 1 : 0);
    if (names < used || names > std::max<std::ptrdiff_t>(used, 2)) return std::nullopt;
    CsvRow moved(layout.grid.label_column + (has_corner ? 0 : 1));
    moved.insert(moved.end(), filled.begin(), filled.end());
    moved.resize(line.size());
    return moved;
}

/// Whether the first cell of a header is a player, for lack of a corner: so it is if the rows have one column more.
bool lacks_corner(const NamesLine& line, const SheetLayout& layout, const Contents& contents, SheetOwner& owner) {
    const CsvCell& first = layout.label(line.cells);
    if (!line.has_title || !heads_a_player(first.text) || is_among(first.text, "planilla")) return false;
    if (read_heading(first.text).seat != 0) return true;
    const std::size_t extra = end_of(line.cells);
    if (extra >= contents.size() || line.span > 1) return false;
    if (contents[extra].filled > 0) return contents[extra].is_played();
    // An empty last cell is a player who is yet to play, or a separator at the end of each line.
    const bool is_first_round = std::ranges::max(contents, {}, &ColumnContent::filled).filled <= 1;
    if (!is_first_round || !layout.reaches(extra) || line.cells[extra].line > 0) return false;
    return owner.choose(owner.about(first, "doubt.column_heading"), {{"reading.player"}, {"reading.no_player"}}) == 0;
}

/// Whether a header leaves a played column bare, and has a name past the end of the rows instead.
bool is_padded(const NamesLine& line, const SheetLayout& layout, const Contents& contents) {
    const std::size_t last = line.named.back();
    return contents[last].filled == 0 && !layout.reaches(last) &&
           line.covered < std::ranges::count_if(contents, &ColumnContent::is_played);
}

/// The header, moved over its columns if it lacks its corner or was padded with an extra tab.
NamesLine lined_up(const NamesLine& line, const SheetLayout& layout, const Contents& contents, SheetOwner& owner) {
    CsvRow cells = line.cells;
    if (lacks_corner(line, layout, contents, owner)) {
        cells.insert(cells.begin() + static_cast<std::ptrdiff_t>(layout.grid.label_column), CsvCell());
        cells.pop_back();
    } else if (is_padded(line, layout, contents)) {
        cells = packed(cells, layout, contents).value_or(cells);
    }
    return as_names(cells, layout, contents);
}

/// The lines that name somebody. Those under the rows count if none above does, or if they are labelled as names.
std::vector<NamesLine> lines_with_names(const SheetLayout& layout, const Contents& contents) {
    std::vector<NamesLine> lines;
    const auto consider = [&](const CsvRow& line) {
        const auto cells = layout.grid.is_spaced ? packed(line, layout, contents) : line;
        if (!cells || std::ranges::count_if(line, std::not_fn(is_open_mark), &CsvCell::text) < 2) return;
        const NamesLine read = as_names(*cells, layout, contents);
        const std::string& label = layout.label(*cells).text;
        const bool is_a_fact = read.named.size() == 1 && read.has_title && !heads_a_player(label);
        if (!read.named.empty() && !is_a_fact) lines.push_back(read);
    };
    for (const CsvRow* line : layout.above) consider(*line);
    for (const CsvRow* line : layout.below) {
        const std::string& label = layout.label(*line).text;
        if (is_corner(label) || (label.empty() && lines.empty())) consider(*line);
    }
    return lines;
}

/// Leaves out the lines that another shows to be titles or sub-headings.
void drop_titles(std::vector<NamesLine>& lines) {
    const auto drop = [&](const std::function<bool(const NamesLine& line, const NamesLine& other)>& yields_to) {
        const std::vector<NamesLine> all = lines;
        const auto yields = [&](const NamesLine& line) {
            return std::ranges::any_of(all, [&](const NamesLine& other) { return yields_to(line, other); });
        };
        if (!std::ranges::all_of(all, yields)) std::erase_if(lines, yields);
    };
    // One word, or the same one over every column, tells nobody apart.
    const auto is_one_word = [](const NamesLine& line) { return line.named.size() == 1 || line.names.size() == 1; };
    drop([&](const NamesLine& line, const NamesLine& other) {
        return is_one_word(line) && !is_one_word(other) && (line.has_title || !line.has_corner || !other.names.empty());
    });
    drop([](const NamesLine& line, const NamesLine& other) { return line.covered < other.covered; });
    drop([](const NamesLine& line, const NamesLine& other) {
        return line.has_title && other.has_corner && (!other.names.empty() || end_of(line.cells) > end_of(other.cells));
    });
}

/// Of the lines that are left, the one with the names. One that only numbers the seats is no rival to it, unless it
/// looks more like a header.
const NamesLine& line_of_names(const std::vector<NamesLine>& lines, SheetOwner& owner) {
    const bool is_in_doubt = std::ranges::any_of(lines, &NamesLine::has_title);
    std::vector<const NamesLine*> rivals;
    std::vector<Message> readings;
    for (const NamesLine& line : lines) {
        const auto says_the_same = [&](const NamesLine* other) {
            const auto text = [](const NamesLine& each) {
                return [&each](std::size_t column) { return fold_word(each.cells[column].text); };
            };
            return std::ranges::equal(line.named, other->named, {}, text(line), text(*other));
        };
        if ((line.names.empty() && !(is_in_doubt && line.has_corner)) || std::ranges::any_of(rivals, says_the_same)) {
            continue;
        }
        rivals.push_back(&line);
        std::vector<std::string> texts;
        texts.reserve(line.named.size());
        for (const std::size_t column : line.named) texts.push_back(line.cells[column].text);
        readings.push_back(
            {"reading.names", {{"line", line.cells[line.named[0]].line}, {"cells", quoted_cells(texts)}}});
    }
    if (rivals.size() < 2) return rivals.empty() ? lines.back() : *rivals.front();
    return *rivals[owner.choose(owner.about(rivals[1]->cells[rivals[1]->named[0]], "doubt.names"), readings)];
}

/// What the lines above call each column, when that is no player's name.
std::vector<ColumnHeader> sub_headings(const SheetLayout& layout) {
    std::vector<ColumnHeader> headers(layout.width());
    if (layout.grid.is_spaced) return headers;
    for (const CsvRow* line : layout.above) {
        if (std::ranges::count_if(*line, std::not_fn(is_open_mark), &CsvCell::text) < 2) continue;
        for (std::size_t column = 0; column < line->size(); ++column) {
            const CsvCell& cell = (*line)[column];
            if (is_open_mark(cell.text) || heads_a_player(cell.text)) continue;
            if (is_aside(cell.text)) {
                headers[column] = {ColumnHeader::Kind::aside, read_heading(cell.text), cell};
            } else if (is_corner(layout.label(*line).text) || layout.label(*line).text.empty()) {
                headers[column] = {ColumnHeader::Kind::generic, {}, cell};
            }
        }
    }
    return headers;
}

/// The columns under a name that may hold its scores: those that do, or else the first that could.
std::vector<std::size_t> columns_under(std::size_t first, const NamesLine& line,
                                       const std::vector<ColumnHeader>& headers, const Contents& contents) {
    const std::string name = fold_case(line.cells[first].text);
    const auto folded = [](const CsvCell& cell) { return fold_case(cell.text); };
    if (line.span == 1 && std::ranges::count(line.cells, name, folded) == 1) return {first};
    std::vector<std::size_t> played;
    std::vector<std::size_t> free;
    for (std::size_t column = first; column < std::min(first + line.span, contents.size()); ++column) {
        if (column > first && !line.cells[column].text.empty()) break;
        if (headers[column].kind == ColumnHeader::Kind::aside) continue;
        if (contents[column].is_played()) played.push_back(column);
        if (contents[column].kind != ColumnContent::Kind::words && free.empty()) free.push_back(column);
    }
    return played.empty() ? free : played;
}

}  // namespace

bool heads_a_player(std::string_view text) {
    const Heading heading = read_heading(text);
    if (heading.seat != 0) return !is_aside(plain_words(text).front());
    return !heading.name.empty() && !is_open_mark(text) && !is_aside(text) && !is_aside(heading.name) &&
           !names_a_game(text) && !is_among(text, "generala");
}

std::vector<ColumnHeader> headers_of(const SheetLayout& layout, const Contents& contents, SheetOwner& owner) {
    std::vector<ColumnHeader> headers = sub_headings(layout);
    std::vector<NamesLine> lines = lines_with_names(layout, contents);
    drop_titles(lines);
    if (lines.empty()) return headers;
    const NamesLine& chosen = line_of_names(lines, owner);
    const NamesLine names = lined_up(chosen, layout, contents, owner);
    for (std::size_t column = 0; column < headers.size(); ++column) {
        const CsvCell& cell = names.cells[column];
        if (cell.text != chosen.cells[column].text) headers[column] = {};
        if (is_aside(cell.text)) headers[column] = {ColumnHeader::Kind::aside, read_heading(cell.text), cell};
    }

    std::vector<std::vector<std::size_t>> under;
    under.reserve(names.named.size());
    for (const std::size_t first : names.named) under.push_back(columns_under(first, names, headers, contents));
    // Several columns under each of several names are several games. Under one name alone, they are not explained.
    const bool are_games = std::ranges::count_if(under, [](const auto& columns) { return columns.size() > 1; }) > 1;
    const auto seats = std::ranges::find_if(lines, [](const NamesLine& line) { return line.names.empty(); });
    for (std::size_t player = 0; player < under.size(); ++player) {
        const CsvCell& cell = names.cells[names.named[player]];
        if (!are_games && under[player].size() > 1) under[player].resize(1);
        for (const std::size_t column : under[player]) {
            headers[column] = {ColumnHeader::Kind::player, read_heading(cell.text), cell};
            int& seat = headers[column].heading.seat;
            if (seat == 0 && seats != lines.end()) seat = read_heading(seats->cells[column].text).seat;
        }
    }
    return headers;
}

}  // namespace sobremesa::storage
