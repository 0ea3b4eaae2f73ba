// Runs one piece of work on our solver or on a peer.
#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <sstream>
#include <stdexcept>

#include <fmt/format.h>

#include "connect4/solver/solver.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::connect4 {
namespace {

/// Adds one position's figures to the total.
void add_position(Measurement& total, double seconds, std::uint64_t nodes, bool is_right) {
    total.seconds += seconds;
    total.slowest_seconds = std::max(total.slowest_seconds, seconds);
    total.nodes += nodes;
    total.wrong += is_right ? 0 : 1;
}

}  // namespace

Measurement measure_ours(const Work& work, Setup setup) {
    Measurement total;
    Solver solver({.memory_bytes = work.megabytes << 20, .threads = setup.threads, .use_book = setup.use_book});
    for (const Labelled& labelled : work.positions) {
        if (!setup.keeps_table) solver.clear();
        const Position position = labelled.on(work.size);
        const auto start = std::chrono::steady_clock::now();
        const Solution solution = solver.solve(position);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        const bool columns_agree =
            labelled.columns.empty() || solver.solve_columns(position).columns == labelled.columns;
        add_position(total, time.count(), solution.nodes, solution.score == labelled.bounds() && columns_agree);
    }
    return total;
}

Measurement measure_peer(const Work& work, const std::string& command) {
    const testing::ScratchFolder folder;
    std::string questions;
    for (const Labelled& labelled : work.positions) questions += labelled.moves + '\n';
    folder.write("in", questions);

    const std::string peer =
        fmt::format(fmt::runtime(command), fmt::arg("size", to_string(work.size)), fmt::arg("memory", work.megabytes));
    const std::string line = fmt::format("({0}) < '{1}/in' > '{1}/out'", peer, folder.path().string());
    // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread runs.
    if (std::system(line.c_str()) != 0) throw std::runtime_error("the peer failed: " + peer);

    Measurement total;
    std::istringstream answers(folder.read("out"));
    for (const Labelled& labelled : work.positions) {
        Labelled answer;
        std::uint64_t nodes = 0;
        double microseconds = 0;
        answers >> answer.moves >> answer.score >> nodes >> microseconds;
        add_position(total, microseconds / 1e6, nodes,
                     answers && answer.moves == labelled.moves && answer.score == labelled.score);
    }
    return total;
}

}  // namespace sobremesa::connect4
