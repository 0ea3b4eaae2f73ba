// Runs one piece of work on our solver or on a peer, and counts what it costs and what it gets wrong.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "connect4/support/workloads.hpp"

namespace sobremesa::connect4 {

/// Positions of one size, to be solved in order.
struct Work {
    std::string name;
    Size size;
    std::vector<Labelled> positions;
    std::size_t megabytes = 256;
};

/// How our solver is set up.
struct Setup {
    int threads = 1;
    bool use_book = false;
    bool keeps_table = true;  ///< From one position to the next.
};

/// What a piece of work cost.
struct Measurement {
    double seconds = 0;
    double slowest_seconds = 0;  ///< For one position.
    std::uint64_t nodes = 0;
    int wrong = 0;  ///< Positions with a wrong or missing answer.
};

/// Our solver's cost, the setting up of its tables included.
[[nodiscard]] Measurement measure_ours(const Work& work, Setup setup = {});

/// The cost that a peer reports. `command` is run by the shell with `{size}` and `{memory}` filled in. It reads a game
/// a line, and writes `MOVES SCORE NODES MICROSECONDS` for each.
[[nodiscard]] Measurement measure_peer(const Work& work, const std::string& command);

}  // namespace sobremesa::connect4
