// Playing to win at a table of any size, with no stored table. A value is the player's expected share of the win, a
// tie being shared equally, when everybody plays for their own. It is exact in the last round, and as far before it
// as a fixed amount of work reaches (endgame.hpp). Before that it is an estimate (estimate.hpp).
//
//     const Advice advice = advice_to_win(Sheet({}, 6));
//     const Option best = advice.options({*parse_dice("23334"), 1}).front();
#pragma once

#include <vector>

#include "generala/solver/table.hpp"

namespace sobremesa::generala {

/// Solves the turn that is due. Throws std::invalid_argument unless the sheet is reachable and unfinished.
[[nodiscard]] Advice advice_to_win(const Sheet& sheet);

/// Each player's value between two turns; on a finished sheet, their result. They add up to 1.
/// Throws std::invalid_argument unless the sheet is reachable.
[[nodiscard]] std::vector<double> shares_of_win(const Sheet& sheet);

}  // namespace sobremesa::generala
