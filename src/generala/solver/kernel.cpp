// One turn, backwards from its last roll. Each lane of a vector is another turn, so no lane needs its neighbours.
//
// Rolling several dice is rolling one after another, and choosing a keep is putting dice back one after another. So
// both the mean and the maximum move through the lattice one die at a time: 1,260 steps each, against the 4,368
// pairs of a roll and a part of it.
#include "generala/solver/kernel.hpp"

// Highway compiles the rest of this file once for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generala/solver/kernel.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::generala::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using lattice::handful_count;
using lattice::handfuls;
using lattice::keep_count;
using Tag = hn::CappedTag<float, max_lanes>;
using Vector = hn::Vec<Tag>;

/// An array of vectors. It holds floats, because on some processors a vector has no fixed size.
template <int Count>
class Vectors {
public:
    /// The vector at `index`.
    HWY_INLINE Vector operator[](int index) const { return hn::Load(Tag(), &floats_[index * stride]); }
    /// Replaces the vector at `index`.
    HWY_INLINE void set(int index, Vector value) { hn::Store(value, Tag(), &floats_[index * stride]); }
    /// Replaces the lanes that `value` beats.
    HWY_INLINE void raise(int index, Vector value) { set(index, hn::Max(value, (*this)[index])); }

private:
    static constexpr std::size_t stride = hn::MaxLanes(Tag());
    alignas(64) std::array<float, Count * stride> floats_;
};

using Claims = Vectors<claim_count>;
using Values = Vectors<handful_count>;  // 29 KB at most, which fits the fastest cache.

/// A roll that forms a pattern.
struct PatternRoll {
    int roll;
    Pattern pattern;
};

constexpr auto pattern_rolls = [] {
    std::array<PatternRoll, 69> rolls{};
    int found = 0;
    for (int roll = keep_count; roll < handful_count; ++roll) {
        if (const auto pattern = pattern_of(handfuls[roll].dice)) rolls.at(found++) = {roll, *pattern};
    }
    return rolls;
}();

/// Gives each handful the worth of its best number row or zero.
HWY_NOINLINE void score_numbers(const Claims& HWY_RESTRICT claims, Values& HWY_RESTRICT values) {
    values.set(0, claims[zero_claim]);
#pragma GCC unroll 462
    for (int number = 1; number < handful_count; ++number) {
        const lattice::Handful& handful = handfuls[number];
        const int claim = count_claim(handful.top_face, handful.dice.count(handful.top_face));
        values.set(number, hn::Max(values[handful.without_top], claims[claim]));
    }
}

/// Lets each roll that forms a pattern score it.
void score_patterns(const Claims& claims, bool first_roll, Values& values) {
    for (const auto& [roll, pattern] : pattern_rolls) values.raise(roll, claims[pattern_claim(pattern, first_roll)]);
}

/// Gives each keep the mean of the rolls that it may become.
HWY_NOINLINE void roll_dice(Values& values) {
    const Vector sixth = hn::Set(Tag(), 1.0F / face_count);
#pragma GCC unroll 210
    for (int keep = keep_count - 1; keep >= 0; --keep) {
        const auto& next = handfuls[keep].larger;
        const Vector low = hn::Add(hn::Add(values[next[0]], values[next[1]]), values[next[2]]);
        const Vector high = hn::Add(hn::Add(values[next[3]], values[next[4]]), values[next[5]]);
        values.set(keep, hn::Mul(hn::Add(low, high), sixth));
    }
}

/// Raises each handful to the best keep within it. A roll still holds what it was worth one roll later, which
/// includes scoring it as it is.
HWY_NOINLINE void choose_keeps(Values& values) {
#pragma GCC unroll 462
    for (int number = 1; number < handful_count; ++number) {
        const lattice::Handful& handful = handfuls[number];
        Vector best = values[number];
#pragma GCC unroll 5
        for (int face = 0; face < dice_count; ++face) {
            if (face < handful.different_faces) best = hn::Max(best, values[handful.smaller[face]]);
        }
        values.set(number, best);
    }
}

/// The mean over a throw of all five dice.
HWY_NOINLINE Vector mean_of_rolls(const Values& values) {
    Vector total = hn::Zero(Tag());
    constexpr int group = 12;  // Summing in groups rounds less, and lets the additions overlap.
#pragma GCC unroll 21
    for (int first = keep_count; first < handful_count; first += group) {
        Vector sum = hn::Zero(Tag());
#pragma GCC unroll 12
        for (int roll = first; roll < first + group; ++roll) {
            sum = hn::Add(sum, hn::Mul(values[roll], hn::Set(Tag(), static_cast<float>(handfuls[roll].ways))));
        }
        total = hn::Add(total, sum);
    }
    return hn::Mul(total, hn::Set(Tag(), 1.0F / lattice::all_ways));
}

/// What the turn is worth before it begins. `details`, unless null, receives the keeps of the first lane.
Vector play_turn(const Claims& claims, TurnValues* details) {
    Values values;  // NOLINT(cppcoreguidelines-pro-type-member-init): score_numbers writes all of it.
    score_numbers(claims, values);
    score_patterns(claims, false, values);
    for (int roll = rolls_per_turn - 1; roll >= 1; --roll) {
        roll_dice(values);
        for (int keep = 0; details != nullptr && keep < keep_count; ++keep) {
            details->keeps[roll - 1][keep] = hn::GetLane(values[keep]);
        }
        choose_keeps(values);
    }
    score_patterns(claims, true, values);
    return mean_of_rolls(values);
}

/// `solve_turn` for this kind of vector.
void solve_one(const std::array<float, claim_count>& worth, TurnValues& result) {
    Claims claims{};
    for (int claim = 0; claim < claim_count; ++claim) claims.set(claim, hn::Set(Tag(), worth[claim]));
    result.start = hn::GetLane(play_turn(claims, &result));
}

/// `solve_turns` for this kind of vector.
void solve_series(std::span<const Payoff> payoffs, int count, float* starts) {
    for (int first = 0; first < count; first += static_cast<int>(hn::Lanes(Tag()))) {
        Claims claims{};
        for (const Payoff& payoff : payoffs) claims.raise(payoff.claim, hn::LoadU(Tag(), payoff.series + first));
        hn::StoreU(play_turn(claims, nullptr), Tag(), starts + first);
    }
}

}  // namespace
}  // namespace sobremesa::generala::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::generala {

HWY_EXPORT(solve_one);
HWY_EXPORT(solve_series);

TurnValues solve_turn(const std::array<float, claim_count>& worth) {
    TurnValues result;
    HWY_DYNAMIC_DISPATCH(solve_one)(worth, result);
    return result;
}

void solve_turns(std::span<const Payoff> payoffs, int count, float* starts) {
    HWY_DYNAMIC_DISPATCH(solve_series)(payoffs, count, starts);
}

}  // namespace sobremesa::generala
#endif
