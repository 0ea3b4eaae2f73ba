// Cutting a line into cells.
#include "connect4/positions/marks.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"

namespace sobremesa::connect4 {
namespace {

using Text = std::u32string_view;

constexpr Text bars = U"|│┃║¦";
constexpr Text padding = U" \u00a0\u3000\t'\"`>";
/// Far more than the hundred cells of a board take, however they are written.
constexpr std::size_t longest_line = 8192;

/// The line in lower case, without the characters that only change how an emoji looks.
std::u32string simplified(std::string_view line) {
    std::u32string text = line.size() <= longest_line ? code_points(line).value_or(U"") : U"";
    std::erase_if(text, [](char32_t point) { return is_among(point, U"\ufe0e\ufe0f\u20e3\ufeff\u200b"); });
    for (char32_t& point : text) point += point >= U'A' && point <= U'Z' ? U'a' - U'A' : 0;
    return text;
}

/// The text without spaces and quotes around it.
Text unpadded(Text text) {
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

/// The pieces between `separators`, empty ones included.
std::vector<Text> fields_of(Text text, Text separators) {
    std::vector<Text> fields;
    for (std::size_t end = 0; end != Text::npos; text.remove_prefix(std::min(end, text.size() - 1) + 1)) {
        end = text.find_first_of(separators);
        fields.push_back(text.substr(0, end));
    }
    return fields;
}

/// The mark that one cell's text stands for, if any.
std::optional<char32_t> mark_of(Text cell) {
    static constexpr auto words = std::to_array<std::pair<Text, char32_t>>({{U"", blank_mark},
                                                                            {U"none", blank_mark},
                                                                            {U"null", blank_mark},
                                                                            {U"nan", blank_mark},
                                                                            {U"empty", blank_mark},
                                                                            {U"-1", minus_one_mark},
                                                                            {U"10", ten_mark},
                                                                            {U"red", U'r'},
                                                                            {U"rojo", U'r'},
                                                                            {U"yellow", U'y'},
                                                                            {U"amarillo", U'y'},
                                                                            {U"red_circle", U'🔴'},
                                                                            {U"yellow_circle", U'🟡'},
                                                                            {U"blue_circle", U'🔵'},
                                                                            {U"white_circle", U'⚪'},
                                                                            {U"black_circle", U'⚫'}});
    cell = unpadded(cell);
    const std::size_t point = cell.find(U'.');
    const bool is_decimal = point != Text::npos && point > 0 && is_among(cell[point - 1], U"012") &&
                            cell.find_first_not_of(U'0', point + 1) == Text::npos;
    if (is_decimal) cell = cell.substr(0, point);  // NumPy's "1." and a spreadsheet's "1.00".
    if (cell.size() == 1) return cell.front();
    const auto* const word =
        std::find_if(words.data(), words.data() + words.size(), [&](const auto& each) { return each.first == cell; });
    return word != words.data() + words.size() ? std::optional(word->second) : std::nullopt;
}

/// A mark for each field, if each is one.
std::optional<Marks> marks_of(const std::vector<Text>& fields) {
    Marks marks;
    for (const Text field : fields) {
        const std::optional<char32_t> mark = mark_of(field);
        if (!mark) return std::nullopt;
        marks += *mark;
    }
    return marks;
}

/// The cells of "| |X|O|" or of "[ ][X][O]".
std::optional<Marks> walled_marks(std::u32string text) {
    if (unpadded(text).find_first_of(U"[(") == 0) {
        std::erase_if(text, [](char32_t point) { return is_among(point, U"[("); });
        std::ranges::replace_if(text, [](char32_t point) { return is_among(point, U"])"); }, U'|');
        text.insert(0, U"|");
    }
    std::vector<Text> fields = fields_of(text, bars);
    if (fields.size() < 3) return std::nullopt;
    // A board with no outer walls has a cell at each end, as wide as the others.
    if (fields.front().size() != fields[1].size() || fields.back().size() != fields[1].size()) {
        if (unpadded(fields.back()).empty()) fields.pop_back();
        if (unpadded(fields.front()).empty()) fields.erase(fields.begin());
    }
    return marks_of(fields);
}

/// The cells of "0,0,1", which a data set may follow with a label.
std::optional<Marks> listed_marks(Text text) {
    constexpr std::size_t more_than_a_row = 12;
    const std::size_t first = text.find_first_of(U",;");
    std::vector<Text> fields = fields_of(text, first != Text::npos ? text.substr(first, 1) : U"\t");
    if (fields.size() > more_than_a_row && !mark_of(fields.back())) fields.pop_back();
    return fields.size() > 1 ? marks_of(fields) : std::nullopt;
}

/// The cells of ". . X O" or of "..XO".
std::optional<Marks> loose_marks(Text text) {
    if (text.ends_with(U',')) text.remove_suffix(1);  // A list of rows.
    std::vector<Text> words = fields_of(text, Marks(padding).append(bars).append(U":"));
    std::erase(words, Text());
    if (words.empty()) return std::nullopt;
    if (auto marks = marks_of(words); marks && marks->size() > 1) return marks;
    Marks marks;
    for (const Text word : words) marks += word;
    const auto is_prose = [](char32_t mark) { return mark >= U'a' && mark <= U'z' && !is_among(mark, U"xorybae"); };
    Marks symbols = distinct(marks);
    std::erase_if(symbols, [](char32_t mark) { return mark >= U'0' && mark <= U'9'; });
    const bool is_row = words.size() <= 3 && symbols.size() <= 4 && std::ranges::none_of(symbols, is_prose);
    return is_row && symbols.find_first_of(U"[]{}(),") == Text::npos && text.find(U':') == Text::npos
               ? std::optional(marks)
               : std::nullopt;
}

}  // namespace

std::optional<Marks> marks_in(std::string_view line) {
    const std::u32string text = simplified(line);
    if (auto marks = walled_marks(text)) return marks;
    if (auto marks = listed_marks(text)) return marks;
    return loose_marks(text);
}

bool is_frame(std::string_view line) {
    const std::u32string text = simplified(line);
    const auto is_drawing = [](char32_t point) { return point >= U'─' && point <= U'╿' && !is_among(point, bars); };
    const auto is_stroke = [&](char32_t point) { return is_drawing(point) || is_among(point, U"+-=_~‾:| \t"); };
    if (!std::ranges::all_of(text, is_stroke)) return false;
    // Dashes alone may be a row of empty cells.
    return std::ranges::any_of(text, is_drawing) || text.find_first_of(U"+=~‾") != Text::npos ||
           (text.find(U"--") != Text::npos && text.find(U'|') != Text::npos);
}

bool is_scale(std::u32string_view marks) {
    const auto goes_by = [&](int step) {
        const auto breaks = [&](char32_t mark, char32_t next) { return static_cast<int>(next - mark) != step; };
        return std::ranges::adjacent_find(marks, breaks) == marks.end();
    };
    return marks.size() >= 4 && marks.front() < U'z' && (goes_by(1) || goes_by(-1));
}

Marks distinct(std::u32string_view marks) {
    Marks each_once;
    for (const char32_t mark : marks) {
        if (!is_among(mark, each_once)) each_once += mark;
    }
    return each_once;
}

}  // namespace sobremesa::connect4
