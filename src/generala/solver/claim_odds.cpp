// Runs the graph's maxima again to see where each one comes from, and then pours the chances through it.
#include "generala/solver/claim_odds.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace sobremesa::generala {
namespace {

/// For each node, a worth in the high bits, and in the low ones the claim or keep that gives it, inverted. So the
/// larger number is the better choice, and a claim that no row pays for loses to the zero.
using Picks = std::array<std::uint64_t, max_nodes>;

/// Makes the nodes from `first` on their own picks, with these worths.
void pick_themselves(Picks& picks, std::size_t first, std::span<const float> worths) {
    for (const float worth : worths) {
        picks[first] = std::uint64_t{std::bit_cast<std::uint32_t>(worth)} << 32U | static_cast<Node>(~first);
        ++first;
    }
}

/// Runs the batches in order.
void pick_best(Picks& picks, const std::vector<Maxima>& batches) {
    for (const auto& [sources, steps] : batches) {
        for (std::size_t step = 0; step < steps.size(); step += 1 + sources) {
            std::uint64_t best = 0;
            for (int source = 1; source <= sources; ++source) best = std::max(best, picks[steps[step + source]]);
            picks[steps[step]] = best;
        }
    }
}

}  // namespace

std::array<float, claim_count> claim_odds(const TurnGraph& graph, const std::array<float, claim_count>& worth,
                                          const TurnValues& values) {
    const std::size_t keeps = graph.means.size();
    const std::size_t first_roll = claim_count + keeps;
    Picks scored{};
    pick_themselves(scored, 0, worth);
    pick_best(scored, graph.score);

    std::array<float, max_nodes> chances{};
    for (std::size_t node = first_roll; const float ways : graph.ways) chances[node++] = ways / all_ways;
    for (int roll = 1; roll <= rolls_per_turn; ++roll) {
        Picks picks = scored;
        if (roll < rolls_per_turn) {
            pick_themselves(picks, claim_count, std::span(values.keeps[roll - 1]).first(keeps));
            pick_best(picks, graph.choose);
        }
        if (roll == 1) pick_best(picks, graph.add_bonus);
        for (std::size_t node = first_roll; node < first_roll + graph.ways.size(); ++node) {
            chances[static_cast<Node>(~picks[node])] += std::exchange(chances[node], 0);
        }
        for (std::size_t keep = 0; keep < keeps; ++keep) {
            const float sixth = std::exchange(chances[claim_count + keep], 0) / face_count;
            if (sixth == 0) continue;
            for (const Node grown : graph.means[keep]) chances[grown] += sixth;
        }
    }
    std::array<float, claim_count> odds{};
    std::copy_n(chances.begin(), claim_count, odds.begin());
    return odds;
}

}  // namespace sobremesa::generala
