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

/// The larger in each lane. Floats that are not negative compare as their bits do, and x86 cores compare integers
/// on units that the additions leave idle.
HWY_INLINE Vector larger(Vector a, Vector b) {
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(Tag(), hn::Max(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}

/// An array of vectors. It holds floats, because on some processors a vector has no fixed size.
template <int Count>
class Vectors {
public:
    /// The vector at `index`.
    HWY_INLINE Vector operator[](int index) const { return hn::Load(Tag(), &floats_[index * stride]); }
    /// Replaces the vector at `index`.
    HWY_INLINE void set(int index, Vector value) { hn::Store(value, Tag(), &floats_[index * stride]); }

private:
    static constexpr std::size_t stride = hn::MaxLanes(Tag());
    alignas(64) std::array<float, Count * stride> floats_;
};

using Claims = Vectors<claim_count>;
using Values = Vectors<handful_count>;  // 29 KB at most, which fits the fastest cache.

/// The better of `value` and the worth of the pattern, if any, that the roll forms.
HWY_INLINE Vector or_pattern(Vector value, int roll, const Claims& claims, bool first_roll) {
    const Pattern pattern = handfuls[roll].pattern;
    return pattern == Pattern::none ? value : larger(value, claims[pattern_claim(pattern, first_roll)]);
}

/// The best of the handful's value and those of the handfuls with one die less.
HWY_INLINE Vector or_smaller(int number, const Values& values) {
    const lattice::Handful& handful = handfuls[number];
    Vector best = values[number];
#pragma GCC unroll 5
    for (int face = 0; face < dice_count; ++face) {
        if (face < handful.different_faces) best = larger(best, values[handful.smaller[face]]);
    }
    return best;
}

/// Gives each roll the worth of its best claim.
HWY_NOINLINE void score_rolls(const Claims& HWY_RESTRICT claims, Values& HWY_RESTRICT values) {
#pragma GCC unroll 252
    for (int roll = keep_count; roll < handful_count; ++roll) {
        Vector best = claims[zero_claim];
#pragma GCC unroll 6
        for (int face = 1; face <= face_count; ++face) {
            const int count = handfuls[roll].dice.count(face);
            if (count > 0) best = larger(best, claims[count_claim(face, count)]);
        }
        values.set(roll, or_pattern(best, roll, claims, false));
    }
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

/// Raises each handful from `First` to before `End` to the best keep within it.
template <int First, int End>
HWY_NOINLINE void choose_keeps(Values& values) {
#pragma GCC unroll 252
    for (int number = First; number < End; ++number) {
        values.set(number, or_smaller(number, values));
    }
}

/// The mean over the first roll of its best keep or claim.
HWY_NOINLINE Vector play_first_roll(const Claims& claims, const Values& values) {
    Vector total = hn::Zero(Tag());
    constexpr int group = 12;  // Summing in groups rounds less, and lets the additions overlap.
#pragma GCC unroll 21
    for (int first = keep_count; first < handful_count; first += group) {
        Vector sum = hn::Zero(Tag());
#pragma GCC unroll 12
        for (int roll = first; roll < first + group; ++roll) {
            const Vector best = or_pattern(or_smaller(roll, values), roll, claims, true);
            sum = hn::Add(sum, hn::Mul(best, hn::Set(Tag(), static_cast<float>(handfuls[roll].ways))));
        }
        total = hn::Add(total, sum);
    }
    return hn::Mul(total, hn::Set(Tag(), 1.0F / lattice::all_ways));
}

/// What the turn is worth before it begins. `details`, unless null, receives the keeps of the first lane.
/// A roll's value only ever rises: what it is worth after one roll, it is worth at least after the one before.
Vector best_play(const Claims& claims, TurnValues* details) {
    Values values;  // NOLINT(cppcoreguidelines-pro-type-member-init): each is written before it is read.
    const auto value_keeps_after = [&](int roll) HWY_ATTR {
        roll_dice(values);
        for (int keep = 0; details != nullptr && keep < keep_count; ++keep) {
            details->keeps[roll - 1][keep] = hn::GetLane(values[keep]);
        }
        choose_keeps<1, keep_count>(values);
    };
    score_rolls(claims, values);
    value_keeps_after(2);
    choose_keeps<keep_count, handful_count>(values);
    value_keeps_after(1);
    return play_first_roll(claims, values);
}

/// `solve_turn` for this kind of vector.
void solve_one(const std::array<float, claim_count>& worth, TurnValues& result) {
    Claims claims{};
    for (int claim = 0; claim < claim_count; ++claim) claims.set(claim, hn::Set(Tag(), worth[claim]));
    result.start = hn::GetLane(best_play(claims, &result));
}

/// `solve_turns` for this kind of vector.
void solve_series(std::span<const Payoff> payoffs, int count, float* starts) {
    Claims claims{};
    for (int first = 0; first < count; first += static_cast<int>(hn::Lanes(Tag()))) {
        for (const auto& [claim, series] : payoffs) claims.set(claim, hn::Zero(Tag()));
        for (const auto& [claim, series] : payoffs) {
            claims.set(claim, larger(claims[claim], hn::LoadU(Tag(), series + first)));
        }
        hn::StoreU(best_play(claims, nullptr), Tag(), starts + first);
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
