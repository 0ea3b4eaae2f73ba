// What each rule of thumb is worth: its choice against the habit, by the solver's values, wherever it applies in games
// between perfect players. tools/thumbs writes the file, which has a line for each rule, with the fields of `Worth`
// in hundred-thousandths.
#pragma once

#include <string>

#include "generala/course/thumbs.hpp"

namespace sobremesa::generala {

/// The worth of one rule to one player.
struct Worth {
    double times = 0;   ///< How often it applies in a game.
    double chance = 0;  ///< The chance of winning that it adds to a game.
    double points = 0;  ///< The same in expected points.
    double right = 0;   ///< The share of those times in which its choice is no worse than the habit.
};

/// The worth of each rule, in the order of Thumb.
using Worths = std::array<Worth, all_thumbs.size()>;

/// Measures them in so many games, which need a table that knows the whole game under the brief's rules.
[[nodiscard]] Worths measure_thumbs(const Table& table, int games, Random random);

/// The text of their file.
[[nodiscard]] std::string to_string(const Worths& worths);

/// A rule's worth in the file that is compiled into the library.
[[nodiscard]] Worth worth_of(Thumb thumb);

}  // namespace sobremesa::generala
