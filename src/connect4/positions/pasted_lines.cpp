// Unfolding the lists of Python, NumPy, JSON and C, which differ only in what stands around their rows.
#include "connect4/positions/pasted_lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "connect4/positions/marks.hpp"

namespace sobremesa::connect4 {
namespace {

constexpr std::string_view brackets = "[{(]})";

/// The text with "\n" for every line's end, and without a terminal's colour codes.
std::string plain_text(std::string_view text) {
    std::string plain;
    for (std::string_view line : lines_of(text)) {
        for (std::size_t code = line.find("\x1b["); code != std::string_view::npos; code = line.find("\x1b[")) {
            plain += line.substr(0, code);
            line.remove_prefix(std::min(line.find('m', code), line.size() - 1) + 1);
        }
        plain.append(line) += '\n';
    }
    return plain;
}

/// Collects lines.
class LineCutter {
public:
    /// Adds the text that stands before, between or after lists. What shares a line with a list is code.
    void add_text(std::string_view text, bool follows_list, bool precedes_list) {
        const auto line_ends = std::ranges::count(text, '\n');
        const bool parts_rows = line_ends <= 1 && text.find_first_not_of(" \t\n,;") == std::string_view::npos;
        if (follows_list && !parts_rows) lines_.push_back({"", number_});
        for (bool is_code = follows_list; text.find('\n') != std::string_view::npos; is_code = false, ++number_) {
            const std::string_view line = take_line(text);
            if (!is_code) add_line(line);
        }
        if (precedes_list && !parts_rows) lines_.push_back({"", number_});
    }

    /// Adds a list, which was written on so many more lines.
    void add_list(std::string list, int line_ends) {
        lines_.push_back({std::move(list), number_});
        number_ += line_ends;
    }

    /// The lines.
    [[nodiscard]] std::vector<PastedLine> take() { return std::move(lines_); }

private:
    /// Adds a line, or the rows that slashes part in it.
    void add_line(std::string_view line) {
        const std::vector<std::string_view> rows = split(line, "/");
        const auto is_row = [&](std::string_view row) { return trim(row).size() > 2 && marks_in(row).has_value(); };
        if (rows.size() < 3 || !std::ranges::all_of(rows, is_row)) {
            lines_.push_back({std::string(line), number_});
            return;
        }
        for (const std::string_view row : rows) lines_.push_back({std::string(row), number_});
        lines_.push_back({"", number_});
    }

    std::vector<PastedLine> lines_;
    int number_ = 1;
};

}  // namespace

std::vector<PastedLine> pasted_lines(std::string_view text) {
    const std::string plain = plain_text(text);
    const std::string_view all = plain;
    const auto opens = [&](std::size_t place) { return brackets.find(all[place]) < brackets.size() / 2; };
    LineCutter cutter;
    std::size_t done = 0;
    for (std::size_t start = all.find_first_of(brackets), end = 0; start != std::string_view::npos; start = end) {
        end = all.find_first_of(brackets, start + 1);
        if (end == std::string_view::npos || !opens(start) || opens(end)) continue;
        std::string list(all.substr(start + 1, end - start - 1));
        const auto line_ends = static_cast<int>(std::ranges::count(list, '\n'));
        std::ranges::replace(list, '\n', ' ');
        // A pair in round brackets is a shape or a cell, and a lone mark is a cell of a drawing.
        if (marks_in(list).value_or(Marks()).size() < (all[start] == '(' ? 4U : 2U)) continue;
        cutter.add_text(all.substr(done, start - done), done > 0, true);
        cutter.add_list(std::move(list), line_ends);
        done = end + 1;
    }
    cutter.add_text(all.substr(done), done > 0, false);
    return cutter.take();
}

}  // namespace sobremesa::connect4
