// The course of a game as a chart of text, and that of many games in words.
#pragma once

#include <span>
#include <string>

#include "console/screen.hpp"

namespace sobremesa::console {

/// What the chart's three marked heights mean.
struct ChartLabels {
    std::string top;
    std::string middle;
    std::string bottom;
};

/// Prints a bar for each value from -1 to 1, up or down from the middle line, and numbers the bars from `first`.
void print_chart(std::span<const double> values, const ChartLabels& labels, int first);

/// Prints whether a player is improving, or that there are too few games to tell.
void print_trends(const Screen& screen, std::span<const Message> trends);

}  // namespace sobremesa::console
