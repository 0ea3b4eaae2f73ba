// Bars of block characters, two steps to a line.
#include "console/chart.hpp"

#include <algorithm>
#include <cmath>

#include "console/text_table.hpp"

namespace sobremesa::console {
namespace {

constexpr int chart_half_height = 4;
constexpr std::size_t chart_width = 66;

/// The piece of a value's bar on one line. Lines count up from the middle, and down from it below 0.
std::string_view bar_piece(double value, int line) {
    if (line == 0) return "─";
    const long halves = std::lround(2 * chart_half_height * (line > 0 ? value : -value)) - 2L * (std::abs(line) - 1);
    if (halves >= 2) return "█";
    if (halves == 1) return line > 0 ? "▄" : "▀";
    return " ";
}

/// The numbers under `count` bars of this width: the first, and every fifth.
std::string bar_numbers(std::size_t count, std::size_t bar_width, int first) {
    std::string numbers;
    for (std::size_t index = 0; index < count; ++index) {
        const int number = first + static_cast<int>(index);
        if (index > 0 && (number % 5 != 0 || numbers.size() >= index * bar_width)) continue;
        numbers.resize(index * bar_width, ' ');
        numbers += std::to_string(number);
    }
    return numbers;
}

}  // namespace

void print_chart(std::span<const double> values, const ChartLabels& labels, int first) {
    const std::span<const double> shown = values.first(std::min(values.size(), chart_width));
    if (shown.empty()) return;
    const std::size_t bar_width = std::min<std::size_t>(chart_width / shown.size(), 2);
    std::vector<TextRow> rows;
    for (int line = chart_half_height; line >= -chart_half_height; --line) {
        std::string bars;
        for (std::size_t x = 0; x < shown.size() * bar_width; ++x) bars += bar_piece(shown[x / bar_width], line);
        const Style style = line > 0 ? Style::own_disc : Style::rival_disc;
        rows.push_back({{}, {bars, line == 0 ? Style::faint : style}});
    }
    rows.front().front().text = labels.top;
    rows[chart_half_height].front().text = labels.middle;
    rows.back().front().text = labels.bottom;
    rows.push_back({{}, {bar_numbers(shown.size(), bar_width, first), Style::faint}});
    print_table(rows, "><");
    // A long game goes on in a second chart, so that no move is left out.
    print_chart(values.subspan(shown.size()), labels, first + static_cast<int>(shown.size()));
}

void print_trends(const Screen& screen, std::span<const Message> trends) {
    for (const Message& trend : trends) screen.say(trend);
    if (trends.empty()) screen.say({"trend.too_few"});
}

}  // namespace sobremesa::console
