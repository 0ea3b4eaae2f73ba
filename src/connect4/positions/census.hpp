// The distinct positions with some number of discs: all of them, or a sample.
#pragma once

#include <functional>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// Receives a game that reaches a position, and returns whether it wants more.
using PositionVisitor = std::function<bool(const Moves&)>;

/// Visits once each position that a game reaches with its `discs`th disc, won ones included. Mirror images are two
/// positions. It remembers none, so there may be any number.
void visit_all_positions(Size size, int discs, const PositionVisitor& visit);

/// Visits the same positions in another order, for a caller who wants only some. They come from random games in which
/// threats are blocked and nobody connects four. When such games bring no new one, the rest follow, won ones last.
void visit_random_positions(Size size, int discs, Random random, const PositionVisitor& visit);

}  // namespace sobremesa::connect4
