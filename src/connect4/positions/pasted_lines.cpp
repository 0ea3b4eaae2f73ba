// A row is found wherever it stands in its line, because one that is passed over would leave another, shorter board.
#include "connect4/positions/pasted_lines.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/words.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The line without the marks of a comment or a quotation that no board uses for a cell, or a comment at its end.
MarksView uncommented(MarksView text) {
    const MarksView start = text.substr(std::min(text.find_first_not_of(U" \t>"), text.size()));
    if (const std::size_t quote = text.substr(0, text.size() - start.size()).rfind(U'>'); quote != MarksView::npos)
        text.remove_prefix(quote + 1);
    for (const MarksView leader : {U"///", U"//!", U"//", U"/**", U"/*", U"*/", U"<!--", U"% ", U"-- ", U"; "}) {
        const bool is_repeated =
            leader.ends_with(U' ') && start.find(unpadded(leader), leader.size()) != MarksView::npos;
        if (start.starts_with(leader) && !is_repeated) return uncommented(start.substr(leader.size()));
    }
    for (const MarksView closer : {U" */", U"*/", U" -->", U"<br>", U"<br/>"}) {
        if (text.ends_with(closer)) text.remove_suffix(closer.size());
    }
    const auto is_word = [](char32_t point, char32_t next) {
        return point >= U'a' && point <= U'z' && next >= U'0' && next <= U'z';
    };
    const std::size_t hash = text.find(U" # ", text.size() - start.size() + 1);
    const bool is_remark =
        hash != MarksView::npos && std::adjacent_find(text.begin() + hash, text.end(), is_word) != text.end();
    return text.substr(0, is_remark ? hash : text.find(U" //"));
}

/// Whether the line is part of a frame.
bool is_frame(MarksView text) {
    const auto is_drawing = [](char32_t point) {
        return point >= U'─' && point <= U'╿' && !is_among(point, bar_marks);
    };
    const auto is_stroke = [&](char32_t point) { return is_drawing(point) || is_among(point, U"+-=_~‾¯:|\\/ \t"); };
    if (!std::ranges::all_of(text, is_stroke)) return false;
    // Dashes alone may be a row of empty cells.
    return std::ranges::any_of(text, is_drawing) || has_any(text, U"=~‾¯") || text.find(U"+-") != MarksView::npos ||
           (has_any(text, U"-") && has_any(text, U"|") &&
            (text.find(U"--") != MarksView::npos || has_any(text, U":"))) ||
           text.find(U"- + -") != MarksView::npos;
}

/// The names of the columns, if that is what the marks are. "10" may have been cut in two.
std::optional<Marks> heading_of(Marks marks) {
    marks = all_but(marks, U" #*");
    if (marks.ends_with(U"8910")) marks.replace(marks.size() - 2, 2, 1, ten_mark);
    if (marks.starts_with(U'🔴') || marks.starts_with(U'🟡')) marks.front() = U'0';  // A 0 in colour.
    if (marks.ends_with(U"89🔟")) marks.back() = ten_mark;
    return is_scale(marks) && is_among(marks.front(), U"01a") ? std::optional(marks) : std::nullopt;
}

/// Whether a character is a usual mark, or stands between marks.
bool is_cellish(char32_t point) {
    return is_among(point, U".·_∙⬜⬛□▢◻-•⚪◯○⚫●🔵,") || is_among(point, first_marks) ||
           is_among(point, second_marks) || is_among(point, digit_marks) || is_among(point, bar_marks);
}

/// Whether the text has blanks for its empty cells, and nothing but discs between them.
bool is_spaced_discs(MarksView text) {
    return text.size() >= line_length && has_any(text, U" ") && has_only(text, U" xory");
}

/// Whether a word is a date such as "2024-05-01".
bool is_date(MarksView word) {
    return word.size() >= 10 && word[4] == U'-' && word[7] == U'-' && has_only(word.substr(0, 10), U"0123456789-") &&
           word[0] != U'-' && word[5] != U'-';
}

/// Where a part of a text starts in it.
std::size_t place_of(MarksView part, MarksView text) { return part.empty() ? 0 : &part.front() - &text.front(); }

/// The longest stretch of the line that is made of cells. There is none if an odd cell may be part of it: ". X* .".
MarksView cells_within(MarksView text) {
    MarksView best;
    MarksView stretch;
    for (const MarksView word : words_of(text, U" \t\"'`()[]{}<>:=;+\\")) {
        if (!std::ranges::all_of(word, is_cellish) || is_date(word)) {
            const bool is_odd_cell =
                word.size() == 1 ? !stretch.empty() && stretch.size() > 2 && !has_any(word, U"#←")
                                 : word.size() == 2 && has_any(word, U".xo012") && has_any(word, U"*?!#^~@$%&/");
            if (is_odd_cell) return {};
            stretch = {};
            continue;
        }
        const std::size_t start = place_of(stretch, text);
        const std::size_t end = start + stretch.size();
        const bool goes_on = !stretch.empty() && has_only(text.substr(end, place_of(word, text) - end), U" \t");
        stretch = goes_on ? text.substr(start, place_of(word, text) + word.size() - start) : word;
        if (stretch.size() >= best.size()) best = stretch;
    }
    return best;
}

/// Whether most of a line's words are marks, or are few and repeated, as those of a row are.
bool looks_like_row(MarksView text) {
    std::vector<MarksView> words = words_of(text, Marks(U" \t\"',;[]()").append(bar_marks));
    const auto count = std::ssize(words);
    if (count >= 1 && count <= 2) {
        const MarksView word = std::ranges::max(words, {}, &MarksView::size);
        const auto usual = std::ranges::count_if(word, [](char32_t point) { return is_among(point, U".xo012"); });
        return usual >= line_length - 1 && std::ssize(word) - usual <= 1;
    }
    const auto marks =
        std::ranges::count_if(words, [](MarksView word) { return word.size() == 1 && is_cellish(word[0]); });
    std::ranges::sort(words);
    return count >= line_length && (3 * marks >= 2 * count || std::ranges::unique(words).begin() - words.begin() <= 3);
}

/// The line with bars in place of the brackets of "[ ][X]".
Marks with_walls(MarksView text) {
    const MarksView bare = unpadded(text);
    if (bare.find_first_of(U"[(") != 0 || std::ranges::count(bare, bare.front()) < 2) return Marks(text);
    Marks walled = U"|";
    for (const char32_t point : bare) {
        if (!is_among(point, U"[(")) walled += is_among(point, U"])") ? U'|' : point;
    }
    return marks_in(walled) ? walled : Marks(text);
}

/// Whether the text is enough of a row to be taken for one amid other things.
bool is_clear_row(MarksView text) {
    const std::optional<Marks> marks = marks_in(text);
    return marks && (marks->size() >= line_length || fields_of(text, bar_marks).size() > 2);
}

/// What is between the quotes of a line with one string in it.
MarksView string_in(MarksView text) {
    const std::vector<MarksView> parts = fields_of(text, U"\"'`");
    return parts.size() == 3 ? parts[1].substr(0, parts[1].find(U"\\n")) : MarksView();
}

/// What follows the label of a line, such as "Row 3:" or "[INFO]".
MarksView after_label(MarksView text) {
    const std::size_t end = text.find_last_of(U":]>=");
    return end != MarksView::npos ? text.substr(end + 1) : MarksView();
}

/// Whether the line is short and looks like marks, but is a title or a pointer: "2.", "#2", "7x6", a date, "^".
bool is_mere_sign(MarksView text) {
    text = unpadded(text);
    if (text.starts_with(U'#')) {
        const MarksView marks = unpadded(text.substr(std::min(text.find_first_not_of(U'#'), text.size())));
        return !marks.empty() && has_only(marks, digit_marks) &&
               (marks.size() < line_length || !has_only(marks, U"012"));
    }
    const bool is_number = text.size() > 1 && text.size() <= 3 && text.ends_with(U'.') &&
                           has_only(text.substr(0, text.size() - 1), digit_marks);
    const bool is_size =
        text.size() <= 5 && (parse_size(to_utf8(text)) || (text.find(U" x ") == 1 && has_any(text, U"456789")));
    return is_number || is_size || (is_date(text) && text.size() == 10) ||
           (text.size() == 1 && has_any(text, U"^v↑↓▲▼"));
}

/// Finds the cells of a line: a string in it, all of it, what follows its label, or a stretch of it.
std::optional<Marks> find_cells(MarksView text, PastedLine& line) {
    MarksView cells = string_in(text);
    line.row = is_spaced_discs(cells) ? U'|' + Marks(cells) + U'|' : Marks(cells);
    if (!is_clear_row(line.row)) {
        line.row = with_walls(text);
        if (auto marks = marks_in(line.row)) return marks;
        cells = is_clear_row(after_label(text)) ? after_label(text) : cells_within(text);
        line.row = cells;
        if (!is_clear_row(cells)) return std::nullopt;
    }
    const MarksView before = text.substr(0, place_of(cells, text));
    line.has_words = !has_only(Marks(before).append(text.substr(before.size() + cells.size())), U" \t\"'`,");
    if (line.has_words) line.label = to_utf8(before);
    return marks_in(line.row);
}

}  // namespace

std::string without_colours(std::string_view text) {
    std::string plain;
    for (std::size_t code = text.find("\x1b["); code != std::string_view::npos; code = text.find("\x1b[")) {
        plain += text.substr(0, code);
        const std::size_t end = std::min(text.find_first_not_of("0123456789;:?", code + 2), text.size() - 1);
        const std::string_view colour = text.substr(code, end - code);
        text.remove_prefix(text[end] == '\n' || text[end] == '\r' ? end : end + 1);
        const bool is_red = colour.ends_with("31") || colour.ends_with("91");
        if (!is_red && !colour.ends_with("33") && !colour.ends_with("93")) continue;
        // Both players' discs may be one sign, which only its colour tells apart.
        for (const std::string_view disc : {"●", "⬤", "0\x1b"}) {
            if (!text.starts_with(disc)) continue;
            plain += is_red ? "🔴" : "🟡";
            text.remove_prefix(std::min(disc.find('\x1b'), disc.size()));
            break;
        }
    }
    return plain.append(text);
}

bool has_bracketed_cells(std::string_view text) {
    constexpr std::size_t longest_row = 1 << 16;  // A whole file of JSON may be one line.
    if (text.size() > longest_row) return false;
    const Marks simple = simplified(text);
    const std::vector<MarksView> fields = fields_of(simple, U"[]()");
    return fields.size() > 4 &&
           std::ranges::all_of(fields,
                               [](MarksView field) { return unpadded(field).size() <= 1 && !has_any(field, U","); }) &&
           with_walls(uncommented(simple)).starts_with(U'|');
}

PastedLine classify_line(std::string_view text, int number) {
    if (text.empty()) return {LineKind::blank, number};
    PastedLine line{LineKind::other, number, std::string(text)};
    const Marks simple = simplified(text);
    const MarksView bare = uncommented(simple);
    const MarksView unled = bare.substr(std::min(bare.find_first_not_of(U" \t#*"), bare.size()));
    if (has_only(bare, U" \t") || unpadded(bare) == U"#" || unpadded(bare) == U"*") {
        // A spreadsheet's empty row is all tabs.
        const bool is_blank = std::ranges::count(bare, U'\t') < line_length - 1;
        line.kind = simple.empty() && !trim(text).empty() ? LineKind::other : LineKind::blank;
        if (is_blank) return line;
    }
    if (is_frame(unled)) line.kind = LineKind::frame;
    if (line.kind == LineKind::frame || is_mere_sign(bare)) return line;

    const std::optional<Marks> marks = find_cells(bare, line);
    if (!marks) {
        line.kind = looks_like_row(bare) ? LineKind::garbled : LineKind::other;
        return line;
    }
    const std::optional<Marks> heading = heading_of(*marks);
    line.kind = heading ? LineKind::heading : LineKind::row;
    line.marks = heading.value_or(*marks);
    return line;
}

PastedLine list_line(const std::vector<std::string>& values, int number) {
    PastedLine line{.kind = LineKind::row, .number = number, .is_list = true};
    for (const std::string& value : values) {
        add_item(line.text, value);
        const std::optional<char32_t> mark = mark_of(simplified(value));
        if (mark) line.marks += *mark;
    }
    if (line.marks.size() != values.size()) line.kind = LineKind::other;
    return line;
}

}  // namespace sobremesa::connect4
