// What a player can do with a throw, and how choices are put in order.
#pragma once

#include <variant>
#include <vector>

#include "generala/rules/scoring.hpp"

namespace sobremesa::generala {

/// Keep these 0 to 4 dice and roll the others, or score this row.
using Choice = std::variant<Dice, Row>;

/// A choice and what it is worth.
struct Option {
    Choice choice;     ///< `std::get_if<Dice>` tells a keep from a row.
    int points = 0;    ///< What it writes on the sheet now; 0 for a keep.
    double value = 0;  ///< A chance of winning, or expected final points: it depends on who gives the advice.

    bool operator==(const Option&) const = default;
};

/// Puts the best first. Options within `noise` of a better one are tied with it: they all take its value, and stay
/// in the order in which they came.
void rank(std::vector<Option>& options, double noise);

}  // namespace sobremesa::generala
