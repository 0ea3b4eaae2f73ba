// The inner loop: the best play of one turn, given what each claim is worth at its end. It runs on the widest vectors
// that the processor has, and gives the same bits on all of them. A worth must not be negative.
#pragma once

#include <array>
#include <span>

#include "generala/solver/turn_graph.hpp"

namespace sobremesa::generala {

/// The most turns that one vector holds.
inline constexpr int max_lanes = 16;

/// What a turn is worth before it begins and after each keep.
struct TurnValues {
    float start = 0;
    /// After the first roll and the second, for each node of a keep in turn.
    std::array<std::array<float, keep_count>, rolls_per_turn - 1> keeps{};
};

/// Solves one turn. A claim that no open row pays for is worth 0.
[[nodiscard]] TurnValues solve_turn(const TurnGraph& graph, const std::array<float, claim_count>& worth);

/// What an ending is worth in each of a series of turns.
struct Payoff {
    int claim;
    const float* series;
};

/// Solves a series of turns and writes what each is worth before it begins. It works in whole vectors, so every
/// array must have room for `max_lanes` numbers more than `count`.
void solve_turns(const TurnGraph& graph, std::span<const Payoff> payoffs, int count, float* starts);

}  // namespace sobremesa::generala
