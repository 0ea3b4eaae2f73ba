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

/// Whether the marks could be the columns of a game: digits, or spaced letters.
bool are_columns(const Marks& marks) {
    return marks.find_first_not_of(U"0123456789 ") == Marks::npos ||
           marks.find_first_not_of(U"abcdefghij") == Marks::npos;
}

/// Whether a line holds all the cells of a board. A game in the first three columns has thirty moves at most.
bool is_whole_board(const Marks& marks, const PasteOptions& options) {
    const bool is_long = marks.size() > 30 ||
                         (marks.size() > max_side + 2 && options.size && options.size->cells() == std::ssize(marks));
    const bool is_numbers = marks.find_first_not_of(cell_numbers) == Marks::npos;
    return is_long && distinct(marks).size() > (is_among(marks.front(), U"-_") ? 1U : 0U) &&
           (is_numbers || !are_columns(marks)) && distinct(marks).size() <= 4;
}

/// Whether a line names the columns of a board. "10" may have been cut in two.
bool is_heading(Marks marks) {
    std::erase(marks, blank_mark);
    if (marks.ends_with(U"8910")) marks.erase(marks.size() - 2);
    return is_scale(marks) && is_among(marks.front(), U"01a");
}

/// The rows of a drawing, without its floor, the numbers of its rows and its spare separators.
std::vector<Marks> bare_rows(std::span<const MarkedLine> lines) {
    std::vector<Marks> rows;
    for (const MarkedLine& line : lines) rows.push_back(line.marks);
    const auto is_stroke = [](const Marks& row) { return distinct(row) == U"-" || distinct(row) == U"_"; };
    if (const auto model = std::ranges::find_if_not(rows, is_stroke); model != rows.end()) {
        const std::size_t width = model->size();
        Marks used;
        for (const Marks& row : rows) used += is_stroke(row) ? U"" : row;
        const bool has_own_empty = used.find_first_of(U" .0") != Marks::npos;
        std::erase_if(rows, [&](const Marks& row) { return is_stroke(row) && (row.size() != width || has_own_empty); });
    }
    for (const bool at_left : {true, false}) {
        Marks edge;
        for (const Marks& row : rows) edge += row.empty() ? blank_mark : row[at_left ? 0 : row.size() - 1];
        if (!is_scale(edge)) continue;
        for (Marks& row : rows) row.erase(at_left ? 0 : row.size() - 1, 1);
    }
    if (std::ranges::any_of(rows, [](const Marks& row) { return row.find_first_of(U".0") != Marks::npos; }) &&
        std::ranges::all_of(
            rows, [](const Marks& row) { return distinct(row).size() > 1 || !row.starts_with(blank_mark); }) &&
        std::ranges::all_of(rows, [](const Marks& row) { return row.find(blank_mark) >= row.size() - 1; })) {
        for (Marks& row : rows) std::erase(row, blank_mark);
    }
    return rows;
}

/// Whether lines that follow each other draw a board, as opposed to being a game each.
bool is_drawing(const std::vector<Marks>& rows) {
    Marks all;
    for (const Marks& row : rows) all += row;
    if (rows.size() < 2) return false;
    if (all.find_first_not_of(cell_numbers) == Marks::npos) return rows.size() > 2 || rows[0].size() == rows[1].size();
    // A board of numbers with a stray one is still a board: no list of games has a line of so many zeros.
    const auto is_empty_row = [](const Marks& row) { return row.size() > 5 && distinct(row) == U"0"; };
    const auto is_game = [](const Marks& row) {
        return are_columns(row) ||
               (row.find_first_not_of(U"0123456789:-−x?") == Marks::npos && !is_among(row.front(), U"-x")) ||
               row == U"-";
    };
    return !std::ranges::all_of(rows, is_game) || (rows.size() <= max_side && std::ranges::any_of(rows, is_empty_row));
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
            if (end > start) parts.push_back(std::span(block_).subspan(start, end - start));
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

    /// Reads a line of marks that belongs to no drawing.
    void read_lone_line(const MarkedLine& each) {
        const bool is_row = each.marks.size() >= line_length && !are_columns(each.marks) &&
                            each.marks.find_first_of(U"xo🔴🟡") != Marks::npos &&
                            each.marks.find_first_of(U"0123456789") == Marks::npos &&
                            each.marks.find_first_of(U" ._⚪") != Marks::npos;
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
