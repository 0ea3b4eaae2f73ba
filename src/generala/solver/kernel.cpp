// Runs a turn's graph backwards from the last roll. Each lane of a vector is another turn, so no lane needs its
// neighbours.
#include "generala/solver/kernel.hpp"

#include <algorithm>
#include <cassert>
#include <type_traits>

// Highway compiles the rest of this file once for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generala/solver/kernel.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::generala::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, max_lanes / 2>;
using Shorts = hn::CappedTag<std::uint16_t, max_lanes>;

/// Noise to add before rounding to 16 bits. Neighbouring leads have much the same turn, and would all round it the
/// same way. With this, a number rounds up in as many lanes as its fraction says, and the errors cancel. All the
/// keeps of a lane get the same noise, or the best of them would be the luckiest.
struct Dither {
    static constexpr std::size_t period = 233;  ///< With 144, a ratio as near the golden one as can be.
    static constexpr std::size_t length = period + std::size_t{2} * max_lanes;

    std::array<std::array<std::uint16_t, length>, rolls_per_turn - 1> sixths{};  ///< From 0 to 5, for each roll.
    std::array<float, length> fractions{};                                       ///< Between -0.5 and 0.5.
};

/// The noise, spread evenly over any few lanes.
constexpr Dither dithers = [] {
    Dither dither;
    for (std::size_t lane = 0; lane < Dither::length; ++lane) {
        const float fraction = (static_cast<float>(lane * 144 % Dither::period) + 0.5F) / Dither::period;
        dither.fractions[lane] = 0.5F - fraction;
        dither.sixths[0][lane] = static_cast<std::uint16_t>(fraction * face_count);
        dither.sixths[1][lane] = face_count - 1 - dither.sixths[0][lane];
    }
    return dither;
}();

/// The larger in each lane. Floats that are not negative compare as their bits do, and x86 cores compare integers
/// on units that the additions leave idle.
template <class Tag>
HWY_INLINE hn::Vec<Tag> larger(Tag tag, hn::Vec<Tag> a, hn::Vec<Tag> b) {
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(tag, hn::Max(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}

/// A vector of floats from as many numbers of 16 bits.
template <class Tag>
HWY_INLINE hn::Vec<Tag> load_shorts(Tag tag, const std::uint16_t* from) {
    return hn::ConvertTo(tag,
                         hn::PromoteTo(hn::RebindToSigned<Tag>(), hn::LoadU(hn::Rebind<std::uint16_t, Tag>(), from)));
}

/// Stores each float as the nearest number of 16 bits.
template <class Tag>
HWY_INLINE void store_shorts(Tag /*tag*/, hn::Vec<Tag> values, std::uint16_t* to) {
    const hn::Rebind<std::uint16_t, Tag> shorts;
    hn::StoreU(hn::DemoteTo(shorts, hn::NearestInt(values)), shorts, to);
}

/// The nodes of a graph, each with `Width` vectors of turns. Two share the cost of reading the graph, and their
/// neighbouring addresses load together.
template <class Tag, int Width>
class Nodes {
public:
    using Lane = hn::TFromD<Tag>;
    using Vector = hn::Vec<Tag>;

    /// The nodes of this graph, with every claim worth 0.
    explicit Nodes(const TurnGraph& graph) : graph_(graph) {  // NOLINT(*-member-init): see lanes_.
        std::fill_n(lanes_.begin(), stride * Width * claim_count, Lane{});
    }

    /// Where one of the node's vectors is.
    [[nodiscard]] HWY_INLINE Lane* lanes(std::size_t node, int part) { return &lanes_[(node * Width + part) * stride]; }
    /// One of the node's vectors.
    [[nodiscard]] HWY_INLINE Vector get(std::size_t node, int part) { return hn::Load(Tag(), lanes(node, part)); }
    /// Replaces one of the node's vectors.
    HWY_INLINE void set(std::size_t node, int part, Vector value) { hn::Store(value, Tag(), lanes(node, part)); }
    /// The sum of six nodes.
    [[nodiscard]] HWY_INLINE Vector sum(const std::array<Node, face_count>& six, int part) {
        const Vector low = hn::Add(hn::Add(get(six[0], part), get(six[1], part)), get(six[2], part));
        return hn::Add(low, hn::Add(hn::Add(get(six[3], part), get(six[4], part)), get(six[5], part)));
    }

    /// Takes each roll from its claims to its worth as the first roll. `details`, unless null, receives the keeps of
    /// the first lane. `phase` is that lane's place in the dither. A roll is only ever raised: with one more throw in
    /// hand, the same dice are worth no less.
    void play(TurnValues* details, std::size_t phase = 0) {
        run(graph_.score);
        for (int roll = rolls_per_turn - 1; roll >= 1; --roll) {
            roll_dice(roll, phase);
            for (std::size_t keep = 0; details != nullptr && keep < graph_.means.size(); ++keep) {
                details->keeps[roll - 1][keep] = *lanes(claim_count + keep, 0);
            }
            run(graph_.choose);
        }
        run(graph_.add_bonus);
    }

private:
    static constexpr std::size_t stride = hn::MaxLanes(Tag());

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
                for (int source = 2; source <= Sources; ++source) best = larger(Tag(), best, get(nodes[source], part));
                set(nodes[0], part, best);
            }
        }
    }

    /// A sixth of a sum. `dither` rounds it in 16 bits.
    static HWY_INLINE Vector sixth_of(Vector total, [[maybe_unused]] const std::uint16_t* dither) {
        if constexpr (std::is_same_v<Lane, float>) {
            return hn::Mul(total, hn::Set(Tag(), 1.0F / face_count));
        } else {
            constexpr Lane two_thirds = 43691;  // Of 65536.
            const Vector raised = hn::Add(total, hn::LoadU(Tag(), dither));
            return hn::ShiftRight<2>(hn::MulHigh(raised, hn::Set(Tag(), two_thirds)));
        }
    }

    /// Gives each keep the mean of the rolls that it may become.
    void roll_dice(int roll, std::size_t phase) {
        const std::uint16_t* const dither = &dithers.sixths[roll - 1][phase];
        const std::span means(graph_.means);
        for (std::size_t keep = means.size(); keep-- > 0;) {
            const std::array<Node, face_count> six = means[keep];  // A copy, which the stores below cannot change.
#pragma GCC unroll 2
            for (int part = 0; part < Width; ++part) {
                set(claim_count + keep, part, sixth_of(sum(six, part), dither + part * hn::Lanes(Tag())));
            }
        }
    }

    const TurnGraph& graph_;
    /// Not vectors, because on some processors they have no fixed size. A keep or a roll is written before it is read.
    alignas(64) std::array<Lane, stride * Width * max_nodes> lanes_;
};

/// The mean over a throw of all five dice. Two sums take turns, so that their additions overlap.
template <int Width>
hn::Vec<Floats> mean_of_rolls(const TurnGraph& graph, Nodes<Floats, Width>& nodes, int part) {
    auto sum = hn::Zero(Floats());
    auto other_sum = sum;
    for (std::size_t roll = claim_count + graph.means.size(); const float ways : graph.ways) {
        const auto grown = hn::Add(sum, hn::Mul(nodes.get(roll++, part), hn::Set(Floats(), ways)));
        sum = other_sum;
        other_sum = grown;
    }
    return hn::Mul(hn::Add(sum, other_sum), hn::Set(Floats(), 1.0F / all_ways));
}

/// What `solve_turns` was asked.
struct Series {
    const TurnGraph& graph;
    std::span<const Payoff> payoffs;
    bool real_wins;
    std::span<float> starts;
};

/// Solves the turns from `first` on that the nodes hold, in floats.
template <int Width>
void solve_from(std::size_t first, const Series& series, Nodes<Floats, Width>& nodes) {
    const Floats floats;
    for (int part = 0; part < Width; ++part) {
        for (const Payoff& payoff : series.payoffs) nodes.set(payoff.claim, part, hn::Zero(floats));
        if (series.real_wins) nodes.set(generala_real_claim, part, hn::Set(floats, 1));
        for (const auto& [claim, values] : series.payoffs) {
            const auto worth = hn::LoadU(floats, values + first + part * hn::Lanes(floats));
            nodes.set(claim, part, larger(floats, nodes.get(claim, part), worth));
        }
    }
    nodes.play(nullptr);
    for (int part = 0; part < Width; ++part) {
        float* const starts = series.starts.data() + first + part * hn::Lanes(floats);
        hn::StoreU(mean_of_rolls(series.graph, nodes, part), floats, starts);
    }
}

/// The most that a node of 16 bits holds, so that six and their rounding can be added.
constexpr float top_step = UINT16_MAX / face_count - 1;  // NOLINT(bugprone-integer-division): a whole number.

/// The same in 16 bits. Adding to every worth of a turn, or multiplying them all, does as much to the result. So
/// each lane counts from the worth of its best zero to that of its best ending.
template <int Width>
void solve_from(std::size_t first, const Series& series, Nodes<Shorts, Width>& nodes) {
    const Floats floats;
    const std::size_t phase = (first + series.starts.size()) % Dither::period;
    const std::size_t per_part = hn::Lanes(Shorts());
    const auto lanes_of = [&](std::size_t node, std::size_t turn) {
        return nodes.lanes(node, static_cast<int>(turn / per_part)) + turn % per_part;
    };
    std::array<float, std::size_t{Width} * max_lanes> lows;   // NOLINT(*-member-init): they are written first.
    std::array<float, std::size_t{Width} * max_lanes> highs;  // NOLINT(*-member-init)
    for (std::size_t turn = 0; turn < Width * per_part; turn += hn::Lanes(floats)) {
        auto low = hn::Zero(floats);
        auto high = low;
        for (const auto& [claim, values] : series.payoffs) {
            const auto worth = hn::LoadU(floats, values + first + turn);
            if (claim == zero_claim) low = larger(floats, low, worth);
            high = larger(floats, high, worth);
        }
        hn::StoreU(low, floats, &lows[turn]);
        hn::StoreU(high, floats, &highs[turn]);
        const auto scale = hn::Div(hn::Set(floats, top_step), hn::Max(hn::Sub(high, low), hn::Set(floats, 1e-9F)));
        const auto dither = hn::LoadU(floats, &dithers.fractions[phase + turn]);
        auto best = low;
        for (int last = zero_claim; const auto& [claim, values] : series.payoffs) {
            if (claim == zero_claim) continue;
            best = larger(floats, claim == last ? best : low, hn::LoadU(floats, values + first + turn));
            store_shorts(floats, hn::Add(hn::Mul(hn::Sub(best, low), scale), dither), lanes_of(claim, turn));
            last = claim;
        }
        if (series.real_wins) store_shorts(floats, hn::Set(floats, top_step), lanes_of(generala_real_claim, turn));
    }
    nodes.play(nullptr, phase);

    // The keeps are done with, and their nodes take the sums of the groups.
    const std::span groups(series.graph.groups);
    for (std::size_t group = 0; group < groups.size(); ++group) {
        for (int part = 0; part < Width; ++part)
            nodes.set(claim_count + group, part, nodes.sum(groups[group].rolls, part));
    }
    for (std::size_t turn = 0; turn < Width * per_part; turn += hn::Lanes(floats)) {
        auto sum = hn::Zero(floats);
        for (std::size_t group = 0; group < groups.size(); ++group) {
            const auto rolls = load_shorts(floats, lanes_of(claim_count + group, turn));
            sum = hn::Add(sum, hn::Mul(rolls, hn::Set(floats, groups[group].ways)));
        }
        const auto low = hn::LoadU(floats, &lows[turn]);
        const auto high = hn::LoadU(floats, &highs[turn]);
        const auto gain = hn::Mul(hn::Mul(sum, hn::Set(floats, 1 / (top_step * all_ways))), hn::Sub(high, low));
        // A Real that wins has counted only as much as the best ending.
        const auto real_chance = hn::Set(floats, series.real_wins ? static_cast<float>(generala_real_chance) : 0);
        const auto rest_of_real = hn::Mul(hn::Sub(hn::Set(floats, 1), high), real_chance);
        hn::StoreU(hn::Add(low, hn::Add(gain, rest_of_real)), floats, series.starts.data() + first + turn);
    }
}

/// Solves a series with two vectors at a time, and any rest with one.
template <class Tag>
void solve_series_in(const Series& series) {
    const std::size_t lanes = hn::Lanes(Tag());
    std::size_t first = 0;
    if (lanes < series.starts.size()) {
        Nodes<Tag, 2> nodes(series.graph);
        for (; first + lanes < series.starts.size(); first += 2 * lanes) solve_from(first, series, nodes);
    }
    if (first < series.starts.size()) {
        Nodes<Tag, 1> nodes(series.graph);
        solve_from(first, series, nodes);
    }
}

/// `solve_turns` for this kind of vector.
void solve_series(const TurnGraph& graph, std::span<const Payoff> payoffs, bool real_wins, Precision precision,
                  std::span<float> starts) {
    const Series series{graph, payoffs, real_wins, starts};
    precision == Precision::floats ? solve_series_in<Floats>(series) : solve_series_in<Shorts>(series);
}

/// `solve_turn` for this kind of vector. Every lane has the same turn.
void solve_one(const TurnGraph& graph, const std::array<float, claim_count>& worth, TurnValues& result) {
    Nodes<Floats, 1> nodes(graph);
    for (int claim = 0; claim < claim_count; ++claim) nodes.set(claim, 0, hn::Set(Floats(), worth[claim]));
    nodes.play(&result);
    result.start = hn::GetLane(mean_of_rolls(graph, nodes, 0));
}

/// `round_to_steps` from the place `first` on, for as long as there are whole vectors. Returns the place after them.
template <class Tag>
std::size_t round_from(std::size_t first, std::span<const float> values, float least, float scale,
                       std::uint16_t* steps) {
    for (const Tag tag; first + hn::Lanes(tag) <= values.size(); first += hn::Lanes(tag)) {
        const auto above = hn::Sub(hn::LoadU(tag, &values[first]), hn::Set(tag, least));
        store_shorts(tag, hn::Mul(above, hn::Set(tag, scale)), steps + first);
    }
    return first;
}

/// `round_to_steps` for this kind of vector.
void round_all(std::span<const float> values, float least, float scale, std::uint16_t* steps) {
    round_from<hn::CappedTag<float, 1>>(round_from<Floats>(0, values, least, scale, steps), values, least, scale,
                                        steps);
}

/// The same part of `expand_steps`.
template <class Tag>
std::size_t expand_from(std::size_t first, const std::uint16_t* steps, float least, float size,
                        std::span<float> values) {
    for (const Tag tag; first + hn::Lanes(tag) <= values.size(); first += hn::Lanes(tag)) {
        const auto above = hn::Mul(load_shorts(tag, steps + first), hn::Set(tag, size));
        hn::StoreU(hn::Add(above, hn::Set(tag, least)), tag, &values[first]);
    }
    return first;
}

/// `expand_steps` for this kind of vector.
void expand_all(const std::uint16_t* steps, float least, float size, std::span<float> values) {
    expand_from<hn::CappedTag<float, 1>>(expand_from<Floats>(0, steps, least, size, values), steps, least, size,
                                         values);
}

}  // namespace
}  // namespace sobremesa::generala::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::generala {

HWY_EXPORT(solve_one);
HWY_EXPORT(solve_series);
HWY_EXPORT(round_all);
HWY_EXPORT(expand_all);

TurnValues solve_turn(const TurnGraph& graph, const std::array<float, claim_count>& worth) {
    TurnValues result;
    HWY_DYNAMIC_DISPATCH(solve_one)(graph, worth, result);
    return result;
}

void solve_turns(const TurnGraph& graph, std::span<const Payoff> payoffs, bool real_wins, Precision precision,
                 std::span<float> starts) {
    assert(std::ranges::is_sorted(payoffs, {}, &Payoff::claim));
    HWY_DYNAMIC_DISPATCH(solve_series)(graph, payoffs, real_wins, precision, starts);
}

void round_to_steps(std::span<const float> values, float least, float scale, std::uint16_t* steps) {
    HWY_DYNAMIC_DISPATCH(round_all)(values, least, scale, steps);
}

void expand_steps(const std::uint16_t* steps, float least, float size, std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(expand_all)(steps, least, size, values);
}

}  // namespace sobremesa::generala
#endif
