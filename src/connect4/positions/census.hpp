// The distinct positions with some number of discs: all of them, or a sample.
#pragma once

#include <functional>
#include <stop_token>

#include "base/random.hpp"
#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// Receives a game that reaches a position, and returns whether it wants more.
using PositionVisitor = std::function<bool(const Moves&)>;

/// How many discs a position may have, both ends included.
struct DiscRange {
    /// Exactly so many.
    DiscRange(int discs) : DiscRange(discs, discs) {}  // NOLINT(*-explicit-*): a number is a range of one.
    /// From `first` to `last`, which is no smaller.
    DiscRange(int first, int last) : fewest(first), most(last) {}

    /// How many numbers it holds.
    [[nodiscard]] int count() const { return most - fewest + 1; }

    int fewest;
    int most;
};

/// Who plays both sides of the games that a sample comes from.
struct SelfPlay {
    std::function<int(const Position&, Random&)> choose;  ///< Several threads call it at once.
    int threads = 1;                                      ///< The sample does not depend on it.
    std::stop_token stop;
};

/// Visits once each position that a game reaches with so many discs, the fewest first, won ones included. Mirror images
/// are two positions. It remembers none, so there may be any number.
void visit_all_positions(Size size, DiscRange discs, const PositionVisitor& visit);

/// Visits the same positions in another order, for a caller who wants only some. They come from random games in which
/// threats are blocked and nobody connects four. When such games bring no new one, the rest follow, won ones last.
void visit_random_positions(Size size, DiscRange discs, Random random, const PositionVisitor& visit);

/// Visits distinct unfinished positions of a player's games, until those bring no new one. Each game opens with four
/// random discs, and gives one position for every eight discs of the range that it lasts.
void visit_played_positions(Size size, DiscRange discs, const SelfPlay& play, Random random,
                            const PositionVisitor& visit);

}  // namespace sobremesa::connect4
