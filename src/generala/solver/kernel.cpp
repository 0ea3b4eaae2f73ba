// Runs a turn's graph backwards from the last roll. Each lane of a vector is another turn, so no lane needs its
// neighbours.
#include "generala/solver/kernel.hpp"

#include <algorithm>

// Highway compiles the rest of this file once for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generala/solver/kernel.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::generala::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, max_lanes>;
using Vector = hn::Vec<Tag>;

/// The larger in each lane. Floats that are not negative compare as their bits do, and x86 cores compare integers
/// on units that the additions leave idle.
HWY_INLINE Vector larger(Vector a, Vector b) {
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(Tag(), hn::Max(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}

/// Solves `Width` vectors of turns at a time. Two share the cost of reading the graph, and their neighbouring
/// addresses load together.
template <int Width>
class Kernel {
public:
    /// A kernel for turns in the graph's column, with every claim worth 0.
    explicit Kernel(const TurnGraph& graph) : graph_(graph) {  // NOLINT(*-member-init): see floats_.
        std::fill_n(floats_.begin(), stride * Width * claim_count, 0.0F);
    }

    /// Solves the turns from `first` on in each payoff's series.
    void solve(std::span<const Payoff> payoffs, std::size_t first, float* starts) {
        for (int part = 0; part < Width; ++part) {
            for (const Payoff& payoff : payoffs) set(payoff.claim, part, hn::Zero(Tag()));
            for (const auto& [claim, series] : payoffs) {
                set(claim, part, larger(get(claim, part), hn::LoadU(Tag(), series + first + part * hn::Lanes(Tag()))));
            }
        }
        play(nullptr);
        for (int part = 0; part < Width; ++part) {
            hn::StoreU(mean_of_rolls(part), Tag(), starts + first + part * hn::Lanes(Tag()));
        }
    }

    /// Solves one turn in every lane, and keeps the details.
    void solve(const std::array<float, claim_count>& worth, TurnValues& result) {
        for (int claim = 0; claim < claim_count; ++claim) set(claim, 0, hn::Set(Tag(), worth[claim]));
        play(&result);
        result.start = hn::GetLane(mean_of_rolls(0));
    }

private:
    static constexpr std::size_t stride = hn::MaxLanes(Tag());

    /// One of the node's vectors.
    [[nodiscard]] HWY_INLINE Vector get(std::size_t node, int part) const {
        return hn::Load(Tag(), &floats_[(node * Width + part) * stride]);
    }
    /// Replaces one of the node's vectors.
    HWY_INLINE void set(std::size_t node, int part, Vector value) {
        hn::Store(value, Tag(), &floats_[(node * Width + part) * stride]);
    }

    /// Takes each roll from its claims to its worth as the first roll. `details`, unless null, receives the keeps of
    /// the first lane. A roll is only ever raised: with one more throw in hand, the same dice are worth no less.
    void play(TurnValues* details) {
        run(graph_.score);
        for (int roll = rolls_per_turn - 1; roll >= 1; --roll) {
            roll_dice();
            for (std::size_t keep = 0; details != nullptr && keep < graph_.means.size(); ++keep) {
                details->keeps[roll - 1][keep] = hn::GetLane(get(claim_count + keep, 0));
            }
            run(graph_.choose);
        }
        run(graph_.add_bonus);
    }

    /// Runs the batches in order.
    void run(const std::vector<Maxima>& batches) {
        for (const Maxima& batch : batches) run_batch<1>(batch);
    }

    /// Runs a batch with the loop that is unrolled for its number of sources.
    template <int Sources>
    HWY_INLINE void run_batch(const Maxima& batch) {
        if constexpr (Sources < Maxima::max_sources) {
            if (batch.sources > Sources) return run_batch<Sources + 1>(batch);
        }
        const Node* const end = batch.steps.data() + batch.steps.size();
        for (const Node* step = batch.steps.data(); step != end; step += 1 + Sources) {
            std::array<std::size_t, 1 + Sources> nodes{};  // A copy, which the stores below cannot change.
#pragma GCC unroll 8
            for (int place = 0; place <= Sources; ++place) nodes[place] = step[place];
#pragma GCC unroll 2
            for (int part = 0; part < Width; ++part) {
                Vector best = get(nodes[1], part);
#pragma GCC unroll 8
                for (int source = 2; source <= Sources; ++source) best = larger(best, get(nodes[source], part));
                set(nodes[0], part, best);
            }
        }
    }

    /// Gives each keep the mean of the rolls that it may become.
    void roll_dice() {
        const Vector sixth = hn::Set(Tag(), 1.0F / face_count);
        const std::span means(graph_.means);
        for (std::size_t keep = means.size(); keep-- > 0;) {
            const auto [one, two, three, four, five, six] = means[keep];
#pragma GCC unroll 2
            for (int part = 0; part < Width; ++part) {
                const Vector low = hn::Add(hn::Add(get(one, part), get(two, part)), get(three, part));
                const Vector high = hn::Add(hn::Add(get(four, part), get(five, part)), get(six, part));
                set(claim_count + keep, part, hn::Mul(hn::Add(low, high), sixth));
            }
        }
    }

    /// The mean over a throw of all five dice. Two sums take turns, so that their additions overlap.
    [[nodiscard]] Vector mean_of_rolls(int part) const {
        Vector sum = hn::Zero(Tag());
        Vector other_sum = sum;
        for (std::size_t roll = claim_count + graph_.means.size(); const float ways : graph_.ways) {
            const Vector grown = hn::Add(sum, hn::Mul(get(roll++, part), hn::Set(Tag(), ways)));
            sum = other_sum;
            other_sum = grown;
        }
        return hn::Mul(hn::Add(sum, other_sum), hn::Set(Tag(), 1.0F / all_ways));
    }

    const TurnGraph& graph_;
    /// Floats, because on some processors a vector has no fixed size. A keep or a roll is written before it is read.
    alignas(64) std::array<float, stride * Width * max_nodes> floats_;
};

/// `solve_turn` for this kind of vector.
void solve_one(const TurnGraph& graph, const std::array<float, claim_count>& worth, TurnValues& result) {
    Kernel<1>(graph).solve(worth, result);
}

/// `solve_turns` for this kind of vector.
void solve_series(const TurnGraph& graph, std::span<const Payoff> payoffs, std::size_t count, float* starts) {
    const std::size_t lanes = hn::Lanes(Tag());
    std::size_t first = 0;
    for (Kernel<2> kernel(graph); first + lanes < count; first += 2 * lanes) kernel.solve(payoffs, first, starts);
    if (first < count) Kernel<1>(graph).solve(payoffs, first, starts);
}

}  // namespace
}  // namespace sobremesa::generala::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::generala {

HWY_EXPORT(solve_one);
HWY_EXPORT(solve_series);

TurnValues solve_turn(const TurnGraph& graph, const std::array<float, claim_count>& worth) {
    TurnValues result;
    HWY_DYNAMIC_DISPATCH(solve_one)(graph, worth, result);
    return result;
}

void solve_turns(const TurnGraph& graph, std::span<const Payoff> payoffs, int count, float* starts) {
    HWY_DYNAMIC_DISPATCH(solve_series)(graph, payoffs, count, starts);
}

}  // namespace sobremesa::generala
#endif
