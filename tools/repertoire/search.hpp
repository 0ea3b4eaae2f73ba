// The search for few positions to remember. In each position the first player follows the rules for nothing, or pays to
// remember another winning move, and must then meet every defence. The cheapest tree is found by branch and bound.
// A tree pays again for a position that several orders of moves reach, so later rounds share out its price among them.
#pragma once

#include <functional>

#include "connect4/course/repertoire.hpp"

namespace sobremesa::connect4 {

/// The fewest cards, in no chapter yet, that so many rounds find. `report` is told how many each round has found.
[[nodiscard]] std::vector<Card> find_repertoire(Defences& defences, int rounds, const std::function<void(int)>& report);

/// Calls `visit` once for each position that the first player meets, with the moves that first lead to it. The games
/// are gone through depth first, and of two mirror images only one. A game goes no further if `visit` returns false.
void for_each_turn(const Repertoire& repertoire, Defences& defences, const std::function<bool(const Moves&)>& visit);

}  // namespace sobremesa::connect4
