// Rows of a board are alike in width and in marks, and games and prose are not.
#include "connect4/positions/neighbours.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.hpp"
#include "base/words.hpp"
#include "connect4/positions/captions.hpp"
#include "connect4/positions/game_passages.hpp"

namespace sobremesa::connect4 {
namespace {

/// Whether rows of digits are more like a board than like games. They may have gaps, or be spaced out altogether.
bool is_board_of_digits(std::vector<Marks> rows, bool is_spaced, bool has_gaps, const PasteOptions& options) {
    constexpr int most_lines_of_a_board = 2 * max_side;
    const std::size_t width = rows.back().size();
    const auto is_as_wide = [&](const Marks& row) { return row.size() == width; };
    const bool is_even = std::ranges::all_of(rows, is_as_wide);
    if (is_even && is_spaced && width == 2 && !(options.size && is_small(*options.size)))
        return false;  // Cells' names.
    for (const bool at_left : {true, false}) {
        if (has_gaps && width > line_length && is_scale(edge_of(rows, at_left))) drop_edge(rows, at_left);
    }
    const Marks all = joined(rows);
    const bool may_be_stacked =
        width >= line_length && width <= max_side && 2 * std::ranges::count_if(rows, is_as_wide) > std::ssize(rows);
    if (std::ssize(rows) > most_lines_of_a_board && !may_be_stacked &&
        !(options.size && std::cmp_equal(options.size->columns, width)))
        return false;
    if (has_only(all, number_marks)) return rows.size() > 2 || is_even || width >= line_length;
    if (is_even && width >= line_length && rows.size() >= line_length && distinct(all).size() <= 3) return true;
    // One with a stray number is still a board: no short list of games has a line of so many zeros.
    return rows.size() <= max_side + 1 &&
           std::ranges::any_of(rows, [](const Marks& row) { return row.size() > 5 && has_only(row, U"0"); });
}

/// The nearest line with cells before or after that one, if there is one near.
std::vector<const PastedLine*> neighbours_of(Lines lines, std::ptrdiff_t index) {
    std::vector<const PastedLine*> found;
    for (const std::ptrdiff_t step : {-1, 1}) {
        for (const std::ptrdiff_t place : {index + step, index + 2 * step}) {
            if (place < 0 || place >= std::ssize(lines) || lines[place].kind == LineKind::other) break;
            if (!is_row(lines[place])) continue;
            found.push_back(&lines[place]);
            break;
        }
    }
    return found;
}

/// Whether a line that has more than cells in it is a row of the same board as its neighbour.
bool belongs_with(const PastedLine& line, const PastedLine& neighbour) {
    if (line.kind == LineKind::heading) return line.marks.size() == neighbour.marks.size();  // Not "bug 1234".
    if (line.kind == LineKind::row && has_any(line.row, bar_marks) && has_any(neighbour.row, bar_marks)) return true;
    const bool has_row_of_numbers = has_only(neighbour.marks, number_marks) && neighbour.marks.size() >= line_length;
    if (neighbour.marks.size() == 1 || (could_be_game(neighbour) && !has_row_of_numbers)) return false;
    if (line.kind == LineKind::garbled) return neighbour.kind == LineKind::row || !move_list_of(line);
    if (line.label == neighbour.label && line.marks.size() == neighbour.marks.size()) return true;
    const bool is_figure =
        has_any(line.marks, U"3456789") && !has_any(line.marks, U"xory") && line.marks.find(U"..") == Marks::npos;
    if (is_figure && !has_any(neighbour.marks, U"0123456789−:")) return false;  // "Python 3.11.2"
    const bool is_near =
        neighbour.kind == LineKind::garbled || std::abs(std::ssize(line.marks) - std::ssize(neighbour.marks)) <= 1;
    if (!has_any(line.marks, digit_marks) || !has_only(line.marks, U"0123456789−: "))
        return is_near || distinct(line.marks).size() > 1;
    return has_any(neighbour.marks, U"012−") && (is_near || (line.label.empty() && has_any(line.row, U" ,")));
}

/// Whether a line of "-", "_", "#" or "*" alone is a floor or a roof, and not a row of empty cells.
bool is_stroke(const PastedLine& line, Lines near) {
    const auto is_plain = [](const PastedLine& each) {
        return each.kind == LineKind::row && !each.is_list && each.marks.size() > 1 &&
               distinct(each.marks).size() == 1 && has_any(each.marks, U"-_#*");
    };
    if (!is_plain(line)) return false;
    Marks others;
    int alike = 0;
    for (const PastedLine& each : near) {
        if (each.kind != LineKind::row) continue;
        if (!is_plain(each)) others += each.marks;
        if (each.marks.size() == line.marks.size()) alike += is_plain(each) ? 1 : line_length;
    }
    return alike < line_length || line.marks.size() > max_side || has_any(others, U" .·") ||
           (has_any(others, U"0") && !has_any(others, line.marks));
}

/// A line, parted after the number at its start.
struct NumberedLine {
    std::string_view whole;
    std::optional<int> number;
    std::string_view rest;
};

/// The line without its number, and the sign that ends that. The number is missing if neither that nor a gap follows.
NumberedLine parted(std::string_view line) {
    const std::string_view unindented = line.substr(std::min(line.find_first_not_of(' '), line.size()));
    const std::optional<int> number = parse_natural(leading_digits(unindented));
    const std::string_view rest = unindented.substr(leading_digits(unindented).size());
    for (const std::string_view sign : {"\t", "→", "-", ")"}) {
        if (rest.starts_with(sign)) return {line, number, rest.substr(sign.size())};
    }
    return {line, rest.empty() || rest.find_first_of(" |") == 0 ? number : std::nullopt, rest};
}

/// Whether the line has a row that is only seen without its number. What `solve` prints has none.
bool hides_row(const NumberedLine& line) {
    if (!line.rest.starts_with("  ") && has_only(line.whole, "0123456789 -x?")) return false;
    const PastedLine row = classify_line(line.rest, 0);
    if (row.kind != LineKind::row || row.has_words || row.marks.size() < line_length ||
        (could_be_game(row) && !has_only(row.marks, number_marks)))
        return false;
    const PastedLine whole = classify_line(line.whole, 0);
    return whole.kind != LineKind::row || whole.marks.size() < row.marks.size() ||
           whole.marks.size() > row.marks.size() + 1;
}

/// Whether some line of the text passes the test.
bool has_line(std::string_view text, const std::function<bool(const NumberedLine&)>& test) {
    while (!text.empty()) {
        if (test(parted(take_line(text)))) return true;
    }
    return false;
}

}  // namespace

bool is_row(const PastedLine& line) { return line.kind == LineKind::row || line.kind == LineKind::garbled; }

bool could_be_game(const PastedLine& line) {
    const Marks& marks = line.marks;
    if (line.kind == LineKind::garbled || has_any(line.row, bar_marks)) return false;
    if (!has_only(marks, U"0123456789abcdefghij-−x?:. →") || marks.starts_with(U'x') || marks.starts_with(U"--"))
        return false;
    if (marks.starts_with(U'-') && marks.size() > line_length && has_only(marks.substr(1), U"012"))
        return false;  // A bullet.
    if (marks.size() < line_length && is_among(marks.substr(0, 1).append(U" ").front(), U"3456789"))
        return true;  // Or a slip in one.
    const std::optional<MoveList> list = move_list_of(line);
    return list && (list->first_number > 0 || marks.find(U'.') >= marks.size() - 1);
}

bool is_lone_mark(const PastedLine& line) {
    return line.kind == LineKind::row && line.marks.size() == 1 && !line.is_list && !has_any(line.row, bar_marks) &&
           (has_any(line.marks, first_marks) || has_any(line.marks, second_marks));
}

bool are_games(Lines lines, const PasteOptions& options) {
    if (!std::ranges::all_of(
            lines, [](const PastedLine& line) { return line.kind != LineKind::frame && could_be_game(line); }))
        return false;
    std::vector<Marks> rows;
    bool is_spaced = false;
    bool has_gaps = false;
    for (const PastedLine& line : lines) {
        if (line.kind == LineKind::heading) continue;
        const MoveList list = move_list_of(line).value_or(MoveList());
        if (list.first_number > 0 && list.single_moves > 0 && list.single_moves <= 2) return true;
        is_spaced |= list.single_moves > 1;
        has_gaps |= !has_only(unpadded(line.row), digit_marks);
        if (!is_lone_mark(line)) rows.push_back(line.marks);
    }
    return rows.size() < 2 || std::ranges::count(options.chosen, "games") > 0 ||
           !is_board_of_digits(rows, is_spaced, has_gaps, options);
}

void sort_by_neighbours(std::vector<PastedLine>& lines, const PasteOptions& options) {
    std::vector<LineKind> sorts;
    for (std::ptrdiff_t index = 0; index < std::ssize(lines); ++index) {
        const PastedLine& line = lines[index];
        const std::ptrdiff_t start = std::max<std::ptrdiff_t>(index - max_side, 0);
        const Lines near = Lines(lines).subspan(start, std::min(index + max_side, std::ssize(lines)) - start);
        const bool is_doubtful = line.kind == LineKind::garbled || line.has_words;
        const auto is_kin = [&](const PastedLine* neighbour) { return belongs_with(line, *neighbour); };
        const bool is_apart = is_doubtful && std::ranges::none_of(neighbours_of(lines, index), is_kin);
        sorts.push_back(is_stroke(line, near) ? LineKind::frame : line.kind);
        if (is_apart) sorts.back() = LineKind::other;
    }
    for (std::size_t index = 0; index < lines.size(); ++index) lines[index].kind = sorts[index];
    for (auto start = lines.begin(); start != lines.end();) {
        const auto end = std::find_if(start + 1, lines.end(), std::mem_fn(&PastedLine::ends_paragraph));
        if (start->ends_paragraph()) ++start;
        if (end - start > 1 && are_games({start, end}, options)) {
            for (auto line = start; line != end; ++line) line->kind = LineKind::other;
        }
        start = end;
    }
}

// Numbers that go up by one from line to line are dropped if rows come out from behind them.
std::optional<std::string> without_line_numbers(std::string_view text) {
    std::optional<std::string> bare;
    std::string_view uncopied = text;
    const auto take_run = [&](std::string_view run) {
        // The first of two bars may be the editor's, or the wall of an empty cell.
        const auto has_two_bars = [](const NumberedLine& line) {
            return trim(line.rest).starts_with("| |") && line.whole.find('\t') == std::string_view::npos;
        };
        if (has_line(run, has_two_bars) || !has_line(run, hides_row)) return;
        if (!bare) bare.emplace().reserve(uncopied.size());
        while (!run.empty()) {
            const NumberedLine line = parted(take_line(run));
            bare->append(uncopied.substr(0, line.whole.data() - uncopied.data()));
            uncopied.remove_prefix(line.rest.data() - uncopied.data());
        }
    };
    while (!text.empty()) {
        const std::string_view start = text;
        std::optional<int> last = parted(take_line(text)).number;
        int count = 1;
        for (std::string_view rest = text; last && !rest.empty(); text = rest, ++count) {
            const std::optional<int> number = parted(take_line(rest)).number;
            if (number.value_or(0) - 1 != std::exchange(last, number)) break;
        }
        if (count >= line_length) take_run(start.substr(0, start.size() - text.size()));
    }
    if (bare) bare->append(uncopied);
    return bare;
}

}  // namespace sobremesa::connect4
