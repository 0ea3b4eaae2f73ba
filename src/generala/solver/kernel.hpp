// The inner loop: the best play of one turn, given what each claim is worth at its end. It runs on the widest vectors
// that the processor has, and gives the same bits on all of them. A worth must not be negative.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "generala/solver/turn_graph.hpp"

namespace sobremesa::generala {

/// The most turns that one vector holds.
inline constexpr int max_lanes = 32;

/// What the kernel counts in.
enum class Precision {
    floats,
    /// 16 bits, from the least that each turn can be worth to the most. Twice as many fit in a vector. One turn may be
    /// off by 0.0002, but the errors of many average out.
    shorts,
};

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

/// Solves a series of turns, in which a Generala Real is worth 1 if `real_wins`, and writes what each is worth before
/// it begins. The payoffs come in the order of their claims. It works in whole vectors, so every
/// array must have room for `max_lanes` numbers more than `starts`.
void solve_turns(const TurnGraph& graph, std::span<const Payoff> payoffs, bool real_wins, Precision precision,
                 std::span<float> starts);

/// Writes each (value - least) * scale as the nearest number of 16 bits.
void round_to_steps(std::span<const float> values, float least, float scale, std::uint16_t* steps);

/// Fills `values` with least + step * size, for each step.
void expand_steps(const std::uint16_t* steps, float least, float size, std::span<float> values);

}  // namespace sobremesa::generala
