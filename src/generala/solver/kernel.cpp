// Runs a turn's circuit. Each lane of a vector is another turn, so no lane needs its neighbours.
#include "generala/solver/kernel.hpp"

#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>

// Highway compiles the rest of this file once for each kind of vector.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "generala/solver/kernel.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::generala::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::CappedTag<float, max_lanes>;
using Shorts = hn::CappedTag<std::int16_t, std::size_t{2} * max_lanes>;

/// Noise to add before rounding to 16 bits. Neighbouring leads have much the same turn, and would all round it the
/// same way. With this, a number rounds up in as many lanes as its fraction says, and the errors cancel. All the
/// keeps of a lane get the same noise, or the best of them would be the luckiest, and the next die takes it back.
struct Dither {
    static constexpr std::size_t period = 233;  ///< With 144, a ratio as near the golden one as can be.
    static constexpr std::size_t length = period + max_lanes;

    std::array<std::int16_t, length> sixths{};  ///< From -2 to 3. For a mean that `is_odd`, 1 less this.
    std::array<float, length> fractions{};      ///< Between -0.5 and 0.5.
};

/// The noise, spread evenly over any few lanes.
constexpr Dither even_dither = [] {
    Dither dither;
    for (std::size_t lane = 0; lane < Dither::length; ++lane) {
        const float fraction = (static_cast<float>(lane * 144 % Dither::period) + 0.5F) / Dither::period;
        dither.fractions[lane] = 0.5F - fraction;
        dither.sixths[lane] = static_cast<std::int16_t>(static_cast<int>(fraction * face_count) - 2);
    }
    return dither;
}();

/// Rounding to the nearest. A half goes up in one lane and down in the next.
constexpr Dither no_dither = [] {
    Dither dither;
    for (std::size_t lane = 0; lane < Dither::length; ++lane)
        dither.sixths[lane] = lane % Dither::period % 2 == 0 ? 1 : 0;
    return dither;
}();

/// The larger in each lane. Floats that are not negative compare as their bits do, and x86 cores compare integers
/// on units that the additions leave idle.
template <class Tag>
HWY_INLINE hn::Vec<Tag> larger(Tag tag, hn::Vec<Tag> a, hn::Vec<Tag> b) {
    const hn::RebindToSigned<Tag> bits;
    return hn::BitCast(tag, hn::Max(hn::BitCast(bits, a), hn::BitCast(bits, b)));
}

/// A vector of floats from as many floats, or numbers of 16 bits.
template <class Tag, class Number>
HWY_INLINE hn::Vec<Tag> load_floats(Tag tag, const Number* from) {
    const auto numbers = hn::LoadU(hn::Rebind<Number, Tag>(), from);
    if constexpr (std::is_same_v<Number, float>) {
        return numbers;
    } else {
        return hn::ConvertTo(tag, hn::PromoteTo(hn::RebindToSigned<Tag>(), numbers));
    }
}

/// Stores each float as it is, or as the nearest number of 16 bits, which must exist.
template <class Tag, class Number>
HWY_INLINE void store_floats(Tag tag, hn::Vec<Tag> values, Number* to) {
    if constexpr (std::is_same_v<Number, float>) {
        hn::StoreU(values, tag, to);
    } else {
        // Floats of this size are whole numbers, and their low bits count in ones.
        const auto bits = hn::BitCast(hn::RebindToUnsigned<Tag>(), hn::Add(values, hn::Set(tag, 0x1.8p23F)));
        const hn::Rebind<Number, Tag> shorts;
        hn::StoreU(hn::BitCast(shorts, hn::TruncateTo(hn::Rebind<std::uint16_t, Tag>(), bits)), shorts, to);
    }
}

/// Solves turns side by side: it is loaded with a vector of floats at a time, and runs the circuit when it is full.
/// Adding to every worth of a turn, or multiplying them all, does as much to the result. So each lane has a scale of
/// its own, from `bottom`, the worth of its best zero, to `top`, which only five dice alike may pass.
template <class Tag>
class Machine {
public:
    /// A machine with no turn loaded.
    Machine(const TurnCircuit& turn, bool real_wins, const Dither& dither)  // NOLINT(*-member-init): see slots_.
        : turn_(turn), dither_(dither), real_wins_(real_wins) {
        std::fill_n(slots_.begin(), claim_count * stride, static_cast<Lane>(bottom));
        if (real_wins) std::fill_n(slot(generala_real_claim), stride, static_cast<Lane>(peak));
    }

    /// Takes the turns of a series. Their starts are written by the next `finish` at the latest.
    void load(const Series& series) {
        assert(std::ranges::is_sorted(series.payoffs, {}, &Payoff::claim));
        for (std::size_t first = 0; first < series.starts.size(); first += hn::Lanes(Floats())) {
            load_vector(series, first);
            loaded_ += hn::Lanes(Floats());
            if (loaded_ == width * hn::Lanes(Tag())) finish();
        }
    }

    /// Solves the turns that are loaded.
    void finish() {
        if (loaded_ == 0) return;
        for (const Gates& gates : turn_.circuit->gates) {
            if (gates.kind == Gate::best) run<Gate::best, 2>(gates);
            if (gates.kind == Gate::sum) run<Gate::sum, 2>(gates);
            if (gates.kind == Gate::mean) run<Gate::mean, 1>(gates);
        }
        write_starts();
        loaded_ = 0;
    }

private:
    using Lane = hn::TFromD<Tag>;
    using Vector = hn::Vec<Tag>;
    static constexpr bool is_float = std::is_same_v<Lane, float>;
    /// How many vectors a slot has. They share the cost of reading the circuit.
    static constexpr std::size_t width = HWY_MAX_BYTES == 16 ? 8 : 4;
    static constexpr std::size_t stride = width * hn::MaxLanes(Tag());
    /// In 16 bits, six of these can be added, though rounding may have raised each by 2.
    static constexpr float top = is_float ? 1 : INT16_MAX / face_count - 4;  // NOLINT(bugprone-integer-division)
    static constexpr float bottom = is_float ? 0 : -top;
    /// The most that five dice alike may be worth.
    static constexpr float peak = bottom + 3 * (top - bottom);
    /// A copy of a slot, which the compiler keeps in registers. Loads and stores are what limits the gates' speed.
    using Held = std::array<Lane, stride>;

    /// Fills the next lanes of the claims with the turns of a series from `first` on.
    HWY_INLINE void load_vector(const Series& series, std::size_t first) {
        const Floats floats;
        const std::size_t lane = loaded_;
        const Payoff* payoff = series.payoffs.data();
        const Payoff* const end = payoff + series.payoffs.size();
        auto low = hn::Zero(floats);
        for (; payoff != end && payoff->claim == zero_claim; ++payoff)
            low = larger(floats, low, hn::LoadU(floats, payoff->series + first));
        const auto range = range_above(low, {payoff, end}, first);
        hn::StoreU(low, floats, &lows_[lane]);
        hn::StoreU(range, floats, &ranges_[lane]);
        starts_[lane] = &series.starts[first];

        const std::size_t phase = (first + series.starts.size()) % Dither::period;
        if constexpr (!is_float) {
            const hn::Rebind<Lane, Floats> shorts;
            const auto sixths = hn::LoadU(shorts, &dither_.sixths[phase]);
            hn::Store(sixths, shorts, &sixths_[0][lane]);
            hn::Store(hn::Sub(hn::Set(shorts, 1), sixths), shorts, &sixths_[1][lane]);
        }
        const auto shift = hn::Add(hn::LoadU(floats, &dither_.fractions[phase]), hn::Set(floats, bottom));
        const auto scale = hn::Div(hn::Set(floats, top - bottom), range);
        auto best = low;
        for (int last = zero_claim; payoff != end; ++payoff) {
            const auto [claim, values] = *payoff;
            best = larger(floats, claim == last ? best : low, hn::LoadU(floats, values + first));
            last = claim;
            const auto scaled = hn::Mul(hn::Sub(best, low), scale);
            store_floats(floats, is_float ? scaled : hn::Add(scaled, shift), slot(turn_.slot_of[claim]) + lane);
        }
    }

    /// How much more than `low` the `top` must be worth, for the turns of some payoffs from `first` on.
    static HWY_INLINE hn::Vec<Floats> range_above(hn::Vec<Floats> low, std::span<const Payoff> payoffs,
                                                  std::size_t first) {
        const Floats floats;
        auto common = low;
        auto rare = low;
        for (const auto [claim, values] : payoffs) {
            if (needs_five_alike(claim)) {
                rare = larger(floats, rare, hn::LoadU(floats, values + first));
            } else {
                common = larger(floats, common, hn::LoadU(floats, values + first));
            }
        }
        common = hn::Sub(common, low);
        rare = hn::Sub(rare, low);
        // Two throws make five of four alike 11 times in 36. A third is more, and keeps five within `peak`.
        const auto four_alike = hn::Mul(hn::Add(rare, hn::Add(common, common)), hn::Set(floats, 1.0F / 3));
        return larger(floats, larger(floats, common, four_alike), hn::Set(floats, 1e-9F));
    }

    /// Runs gates of this kind with the loop that is unrolled for their number of inputs, which is `Inputs` or more.
    template <Gate Kind, int Inputs>
    HWY_INLINE void run(const Gates& gates) {
        if constexpr (Inputs < Gates::max_inputs) {
            if (gates.inputs > Inputs) return run<Kind, Inputs + 1>(gates);
        }
        const Tag tag;
        Held dither{};
        if constexpr (Kind == Gate::mean && !is_float) hold(sixths_[gates.is_odd ? 1 : 0].data(), dither);
        Held first{};
        for (std::size_t held = max_slots; const Wires wires : gates.wires) {
            if (std::exchange(held, wires[1]) != wires[1]) hold(slot(wires[1]), first);
#pragma GCC unroll 8
            for (std::size_t part = 0; part < width; ++part) {
                const std::size_t lane = part * hn::Lanes(tag);
                const Vector result = combine<Kind, Inputs>(hn::LoadU(tag, &first[lane]), wires, lane);
                hn::Store(Kind == Gate::mean ? sixth_of(result, hn::LoadU(tag, &dither[lane])) : result, tag,
                          slot(wires[0]) + lane);
            }
        }
    }

    /// The best or the sum of a gate's inputs, in the vector at `lane`, of which the `first` is at hand.
    template <Gate Kind, int Inputs>
    HWY_INLINE Vector combine(Vector first, Wires wires, std::size_t lane) {
        Vector result = first;
#pragma GCC unroll 8
        for (int missing = Kind == Gate::mean ? face_count - Inputs : 0; missing > 0; --missing)
            result = hn::Add(result, first);
#pragma GCC unroll 8
        for (int input = 2; input <= Inputs; ++input) {
            const Vector next = hn::Load(Tag(), slot(wires[input]) + lane);
            result = Kind == Gate::best ? larger(Tag(), result, next) : hn::Add(result, next);
        }
        return result;
    }

    /// Copies a slot's worth of lanes.
    static HWY_INLINE void hold(const Lane* from, Held& to) {
#pragma GCC unroll 8
        for (std::size_t part = 0; part < width; ++part) {
            const std::size_t lane = part * hn::Lanes(Tag());
            hn::StoreU(hn::Load(Tag(), from + lane), Tag(), &to[lane]);
        }
    }

    /// The first lane of a slot.
    HWY_INLINE Lane* slot(std::size_t number) { return &slots_[number * stride]; }

    /// A sixth of a sum. In 16 bits it is the nearest third of a half, which takes no wider product.
    static HWY_INLINE Vector sixth_of(Vector total, [[maybe_unused]] Vector dither) {
        if constexpr (is_float) {
            return hn::Mul(total, hn::Set(Tag(), 1.0F / face_count));
        } else {
            constexpr Lane third = 10923;  // Of 32768.
            return hn::MulFixedPoint15(hn::ShiftRight<1>(hn::Add(total, dither)), hn::Set(Tag(), third));
        }
    }

    /// Writes the mean over the first throw, for each turn that is loaded.
    HWY_INLINE void write_starts() {
        const Floats floats;
        constexpr std::size_t parts = stride / hn::MaxLanes(floats);
        std::array<float, stride> sums{};
        for (const auto [number, ways] : turn_.circuit->first_rolls) {
#pragma GCC unroll 16
            for (std::size_t part = 0; part < parts; ++part) {
                const std::size_t lane = part * hn::Lanes(floats);
                const auto weighted = hn::Mul(load_floats(floats, slot(number) + lane), hn::Set(floats, ways));
                hn::StoreU(hn::Add(hn::LoadU(floats, &sums[lane]), weighted), floats, &sums[lane]);
            }
        }
        // A Real that wins has counted as `peak`, and is worth 1.
        const auto real_chance = real_wins_ ? static_cast<float>(generala_real_chance) : 0;
        const auto least = hn::Set(floats, all_ways * (bottom + real_chance * (peak - bottom)));
        const auto per_step = hn::Set(floats, 1 / ((top - bottom) * all_ways));
        for (std::size_t lane = 0; lane < loaded_; lane += hn::Lanes(floats)) {
            const auto low = hn::LoadU(floats, &lows_[lane]);
            const auto part = hn::ZeroIfNegative(hn::Mul(hn::Sub(hn::LoadU(floats, &sums[lane]), least), per_step));
            const auto by_real = hn::Mul(hn::Sub(hn::Set(floats, 1), low), hn::Set(floats, real_chance));
            const auto gain = hn::Add(hn::Mul(part, hn::LoadU(floats, &ranges_[lane])), by_real);
            hn::StoreU(hn::Add(low, gain), floats, starts_[lane]);
        }
    }

    /// Not vectors, because on some processors they have no fixed size. A gate's slot is written before it is read.
    alignas(64) std::array<Lane, stride * max_slots> slots_;
    alignas(64) std::array<Held, 2> sixths_{};  ///< Each lane's dither, for even means and odd ones.
    std::array<float, stride> lows_{};          ///< The worth of each lane's `bottom`.
    std::array<float, stride> ranges_{};        ///< How much more its `top` is worth.
    std::array<float*, stride> starts_{};  ///< At the first lane of each vector that was loaded: where its results go.
    const TurnCircuit& turn_;
    const Dither& dither_;
    std::size_t loaded_ = 0;  ///< How many lanes are in use.
    bool real_wins_;
};

/// `solve_turns` for this kind of vector.
void solve_series(const TurnCircuit& circuit, bool real_wins, Precision precision, std::size_t count,
                  const std::function<Series(std::size_t)>& series_at) {
    const auto solve = [&](auto&& machine) HWY_ATTR {
        for (std::size_t place = 0; place < count; ++place) machine.load(series_at(place));
        machine.finish();
    };
    if (precision == Precision::floats) {
        solve(Machine<Floats>(circuit, real_wins, no_dither));
    } else {
        solve(Machine<Shorts>(circuit, real_wins, precision == Precision::shorts ? no_dither : even_dither));
    }
}

/// `turn_around` for this kind of vector.
void turn_all(std::span<float> chances) {
    const Floats floats;
    const std::size_t lanes = hn::Lanes(floats);
    const auto turned = [&](const float* from) HWY_ATTR {
        return hn::Reverse(floats, hn::Sub(hn::Set(floats, 1), hn::LoadU(floats, from)));
    };
    for (; chances.size() >= 2 * lanes; chances = chances.subspan(lanes, chances.size() - 2 * lanes)) {
        const auto front = turned(chances.data());
        hn::StoreU(turned(chances.last(lanes).data()), floats, chances.data());
        hn::StoreU(front, floats, chances.last(lanes).data());
    }
    std::ranges::reverse(chances);
    for (float& chance : chances) chance = 1 - chance;
}

/// Calls `convert` with a tag and a place, until its vectors have covered `count` numbers. The last two may overlap.
template <class Convert>
HWY_INLINE void for_each_vector(std::size_t count, const Convert& convert) {
    const std::size_t lanes = hn::Lanes(Floats());
    if (count < lanes) {
        for (std::size_t place = 0; place < count; ++place) convert(hn::CappedTag<float, 1>(), place);
    } else {
        for (std::size_t place = 0; place < count; place += lanes) convert(Floats(), std::min(place, count - lanes));
    }
}

/// `round_to_steps` for this kind of vector.
void round_all(std::span<const float> values, float least, float scale, std::uint16_t* steps) {
    for_each_vector(values.size(), [=](auto tag, std::size_t place) HWY_ATTR {
        const auto step = hn::Mul(hn::Sub(hn::LoadU(tag, &values[place]), hn::Set(tag, least)), hn::Set(tag, scale));
        store_floats(tag, hn::Clamp(step, hn::Zero(tag), hn::Set(tag, UINT16_MAX)), steps + place);
    });
}

/// `expand_steps` for this kind of vector.
void expand_all(const std::uint16_t* steps, float least, float size, std::span<float> values) {
    for_each_vector(values.size(), [=](auto tag, std::size_t place) HWY_ATTR {
        const auto above = hn::Mul(load_floats(tag, steps + place), hn::Set(tag, size));
        hn::StoreU(hn::Add(above, hn::Set(tag, least)), tag, &values[place]);
    });
}

}  // namespace
}  // namespace sobremesa::generala::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::generala {

HWY_EXPORT(solve_series);
HWY_EXPORT(turn_all);
HWY_EXPORT(round_all);
HWY_EXPORT(expand_all);

void solve_turns(const TurnCircuit& circuit, bool real_wins, Precision precision, std::size_t count,
                 const std::function<Series(std::size_t)>& series_at) {
    HWY_DYNAMIC_DISPATCH(solve_series)(circuit, real_wins, precision, count, series_at);
}

void turn_around(std::span<float> chances) { HWY_DYNAMIC_DISPATCH(turn_all)(chances); }

void round_to_steps(std::span<const float> values, float least, float scale, std::uint16_t* steps) {
    HWY_DYNAMIC_DISPATCH(round_all)(values, least, scale, steps);
}

void expand_steps(const std::uint16_t* steps, float least, float size, std::span<float> values) {
    HWY_DYNAMIC_DISPATCH(expand_all)(steps, least, size, values);
}

}  // namespace sobremesa::generala
#endif
