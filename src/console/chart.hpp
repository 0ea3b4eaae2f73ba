// The course of a game as a chart of text.
#pragma once

#include <span>
#include <string>

namespace sobremesa::console {

/// What the chart's three marked heights mean.
struct ChartLabels {
    std::string top;
    std::string middle;
    std::string bottom;
};

/// Prints a bar for each value from -1 to 1, up or down from the middle line, and numbers the bars from `first`.
void print_chart(std::span<const double> values, const ChartLabels& labels, int first);

}  // namespace sobremesa::console
