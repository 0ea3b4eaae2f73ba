// Groups the lines into boards, and tells a board of digits from lists of moves.
#include "connect4/positions/pasted.hpp"

#include <algorithm>
#include <span>

#include "connect4/positions/grid.hpp"
#include "connect4/positions/move_list.hpp"
#include "connect4/positions/pasted_lines.hpp"

namespace sobremesa::connect4 {
namespace {

/// What a board of numbers is made of.
constexpr std::u32string_view cell_numbers = U"012− ";

/// A line that may be a row of a board.
struct MarkedLine {
    const PastedLine* line;
    Marks marks;
};

/// Whether some of the marks are among the `wanted`.
bool has_any(const Marks& marks, std::u32string_view wanted) { return marks.find_first_of(wanted) != Marks::npos; }

/// Whether all of them are.
bool has_only(const Marks& marks, std::u32string_view wanted) { return marks.find_first_not_of(wanted) == Marks::npos; }

/// Whether the marks could be the columns of a game: digits, or spaced letters.
bool are_columns(const Marks& marks) { return has_only(marks, U"0123456789 ") || has_only(marks, U"abcdefghij"); }

/// Whether a line holds all the cells of a board, and perhaps a label.
bool is_whole_board(const Marks& marks, const PasteOptions& options) {
    constexpr std::size_t longest_game_in_three_columns = 30;
    const bool fills_size = options.size && options.size->cells() == std::ssize(marks) && marks.size() > max_side + 2;
    if (marks.size() <= longest_game_in_three_columns && !fills_size) return false;
    return has_only(marks, cell_numbers) ||
           (!are_columns(marks) && !has_only(marks, U"-_") && distinct(marks).size() <= 4);
}

/// Whether a line names the columns of a board. "10" may have been cut in two.
bool is_heading(Marks marks) {
    std::erase(marks, blank_mark);
    if (marks.ends_with(U"8910")) marks.erase(marks.size() - 2);
    return is_scale(marks) && is_among(marks.front(), U"01a");
}

/// All the marks of some rows.
Marks joined(const std::vector<Marks>& rows) {
    Marks all;
    for (const Marks& row : rows) all += row;
    return all;
}

/// Drops the lines of dashes that are a floor or a roof, and not a row of empty cells.
void drop_strokes(std::vector<Marks>& rows) {
    const auto is_stroke = [](const Marks& row) { return distinct(row) == U"-" || distinct(row) == U"_"; };
    const auto model = std::ranges::find_if_not(rows, is_stroke);
    if (model == rows.end()) return;
    const std::size_t width = model->size();
    const bool has_other_empty = has_any(joined(rows), U" .0");
    std::erase_if(rows, [&](const Marks& row) { return is_stroke(row) && (row.size() != width || has_other_empty); });
}

/// Drops the number of a drawing, such as "#2" or "2.", and those of its rows.
void drop_numbers(std::vector<Marks>& rows) {
    const bool is_numbered = rows.size() > 2 && rows[0].size() < std::min<std::size_t>(rows[1].size(), line_length);
    if (is_numbered && has_any(rows[0], U"123456789") && !are_columns(rows[1].substr(0, 1) + rows[0]))
        rows.erase(rows.begin());
    for (const bool at_left : {true, false}) {
        Marks edge;
        for (const Marks& row : rows) edge += row.empty() ? blank_mark : row[at_left ? 0 : row.size() - 1];
        if (!is_scale(edge)) continue;
        for (Marks& row : rows) row.erase(at_left ? 0 : row.size() - 1, 1);
    }
}

/// The rows of a drawing, with nothing but their cells.
std::vector<Marks> bare_rows(std::span<const MarkedLine> lines) {
    std::vector<Marks> rows;
    for (const MarkedLine& line : lines) rows.push_back(line.marks);
    drop_strokes(rows);
    drop_numbers(rows);
    // A comma at the end of a row leaves a blank, which is no cell where empty ones have a mark.
    const auto has_no_inner_blank = [](const Marks& row) { return row.find(blank_mark) >= row.size() - 1; };
    if (has_any(joined(rows), U".0") && std::ranges::all_of(rows, has_no_inner_blank)) {
        for (Marks& row : rows) std::erase(row, blank_mark);
    }
    return rows;
}

/// Whether a line could be a game, with or without its scores.
bool could_be_game(const Marks& marks) {
    return are_columns(marks) || marks == U"-" ||
           (has_only(marks, U"0123456789:-−x?") && !is_among(marks.front(), U"-x"));
}

/// Whether lines that follow each other draw a board, as opposed to being a game each.
bool is_drawing(const std::vector<Marks>& rows) {
    if (rows.size() < 2) return false;
    if (has_only(joined(rows), cell_numbers)) return rows.size() > 2 || rows[0].size() == rows[1].size();
    // A board of numbers with a stray one is still a board: no short list of games has a line of so many zeros.
    const auto is_empty_row = [](const Marks& row) { return row.size() > 5 && has_only(row, U"0"); };
    return !std::ranges::all_of(rows, could_be_game) ||
           (rows.size() <= max_side && std::ranges::any_of(rows, is_empty_row));
}

/// Reads the lines of one text.
class PasteReader {
public:
    /// A reader that reports to these visitors.
    PasteReader(const PasteOptions& options, const PasteVisitor<Pasted>& found, const PasteVisitor<Message>& refused)
        : options_(options), found_(found), refused_(refused) {}

    /// Reads all the lines, and returns whether they held anything.
    bool read(const std::vector<PastedLine>& lines) {
        for (const PastedLine& line : lines) {
            if (is_frame(line.text)) {
                if (!block_.empty()) frames_.push_back(block_.size());
                continue;
            }
            const std::optional<Marks> marks = marks_in(line.text);
            if (marks && !is_whole_board(*marks, options_)) {
                block_.push_back({&line, *marks});
                continue;
            }
            read_block();
            report(line, [&] { return marks ? read_cells(*marks, options_) : read_move_list(line.text, options_); });
        }
        read_block();
        return has_reported_;
    }

private:
    /// Reads the lines of marks that have gathered. Headings part the boards in them.
    void read_block() {
        std::vector<std::span<const MarkedLine>> parts;
        std::size_t start = 0;
        const bool frames_part = frames_.size() + 1 < block_.size();  // Else there is one between any two rows.
        for (std::size_t end = 0; end <= block_.size(); ++end) {
            const bool at_heading = end < block_.size() && is_heading(block_[end].marks);
            if (!at_heading && end < block_.size() && !(frames_part && std::ranges::binary_search(frames_, end)))
                continue;
            if (end > start) parts.emplace_back(std::span(block_).subspan(start, end - start));
            start = at_heading ? end + 1 : end;
        }
        if (std::ranges::any_of(parts, [](auto part) { return is_drawing(bare_rows(part)); }) && !is_list_of_games()) {
            for (const auto part : parts) read_drawing(part);
        } else {
            for (const MarkedLine& each : block_) read_lone_line(each);
        }
        block_.clear();
        frames_.clear();
    }

    /// Whether the block is too varied to be boards of numbers, although a part of it looks like one.
    [[nodiscard]] bool is_list_of_games() const {
        std::vector<MarkedLine> lines = block_;
        std::erase_if(lines, [](const MarkedLine& line) { return is_heading(line.marks); });
        return !is_drawing(bare_rows(lines));
    }

    /// Reads a line of marks that belongs to no drawing: a game, or a board of one row.
    void read_lone_line(const MarkedLine& each) {
        const bool is_row =
            has_any(each.marks, U"xo🔴🟡") && has_any(each.marks, U" ._⚪") && !has_any(each.marks, U"0123456789");
        report(*each.line,
               [&] { return is_row ? read_rows({each.marks}, options_) : read_move_list(each.line->text, options_); });
    }

    /// Reads a drawing, which may be several boards with nothing between them.
    void read_drawing(std::span<const MarkedLine> lines) {
        const std::vector<Marks> rows = bare_rows(lines);
        const Size usual = options_.size.value_or(rows.front().size() == 7 ? Size{7, 6} : Size{});
        const bool is_several = rows.size() % usual.rows == 0 && std::ssize(rows.front()) == usual.columns &&
                                (rows.size() > max_side || (options_.size && options_.size_binds));
        const std::ptrdiff_t height = is_several ? usual.rows : std::ssize(rows);
        for (std::ptrdiff_t top = 0; top < std::ssize(rows); top += height) {
            report(*lines[top].line,
                   [&] { return read_rows({rows.begin() + top, rows.begin() + top + height}, options_); });
        }
    }

    /// Tells a visitor what `read_one` finds at a line, if anything.
    void report(const PastedLine& line, const std::function<std::optional<Pasted>()>& read_one) {
        if (!wants_more_) return;
        std::optional<Pasted> pasted;
        try {
            pasted = read_one();
        } catch (const Failure& failure) {
            has_reported_ = true;
            wants_more_ = refused_(line.number, failure.message());
        }
        if (!pasted) return;
        has_reported_ = true;
        wants_more_ = found_(line.number, *pasted);
    }

    const PasteOptions& options_;
    const PasteVisitor<Pasted>& found_;
    const PasteVisitor<Message>& refused_;
    std::vector<MarkedLine> block_;
    std::vector<std::size_t> frames_;  ///< How many lines of the block come before each line of a frame.
    bool has_reported_ = false;
    bool wants_more_ = true;
};

}  // namespace

void read_pasted(std::string_view text, const PasteOptions& options, const PasteVisitor<Pasted>& found,
                 const PasteVisitor<Message>& refused) {
    if (!PasteReader(options, found, refused).read(pasted_lines(text))) throw Failure("read.nothing", {});
}

}  // namespace sobremesa::connect4
