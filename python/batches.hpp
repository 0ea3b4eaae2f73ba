// Answers about many games at once, written into arrays that Python owns. Each array has a row for each game, and one
// that is about columns has a number for each. Nothing here touches the interpreter.
#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <string>

#include "connect4/engine/engine.hpp"

namespace sobremesa::python {

/// Some games on one board. A call throws std::invalid_argument, with the place of the first that is no legal game or,
/// but for `encode`, is over.
struct Batch {
    std::span<const std::string> games;
    connect4::Size size;
    int threads = 1;
    std::stop_token stop;
};

/// Where analyses go. A column's numbers are left as they are if it is full, and its score if that is not proved.
struct AnalysisArrays {
    std::span<std::int64_t> best;
    std::span<float> estimates;
    std::span<float> scores;
};

/// Writes two planes of each position, with the rows from the top: the discs of the player to move, and the other's.
void encode(const Batch& batch, std::span<std::uint8_t> planes);

/// Writes the network's opinion of each position.
void evaluate(const Batch& batch, std::span<float> values, std::span<float> policies);

/// Analyses each position on one thread, within limits that hold for each.
void analyze(const Batch& batch, const connect4::AnalysisLimits& limits, const AnalysisArrays& arrays);

}  // namespace sobremesa::python
