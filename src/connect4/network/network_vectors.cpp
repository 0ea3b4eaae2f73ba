// The network's arithmetic. Highway compiles this file once for each instruction set and picks one at run time.
// Only whole numbers are added across the lanes of a vector, so every processor gets the same result.
#include "connect4/network/network.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "connect4/network/network_vectors.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>                                    // Must precede highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::network::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr std::size_t half_row = sum_width / 2;
constexpr hn::CappedTag<std::int16_t, half_row> steps;
constexpr hn::CappedTag<float, hidden_width> units;
constexpr hn::Rebind<std::int32_t, decltype(units)> wholes;

/// A vector of the `counts` of steps, in units.
auto in_units(const std::int16_t* counts, float steps_per_unit) {
    const hn::Rebind<std::int16_t, decltype(units)> few_steps;
    const auto counted = hn::ConvertTo(units, hn::PromoteTo(wholes, hn::Load(few_steps, counts)));
    return hn::Mul(counted, hn::Set(units, 1 / steps_per_unit));
}

/// See Network::exchange.
void exchange_rows(const Network& network, Row& sum, std::span<const Feature> added, std::span<const Feature> removed) {
    for (std::size_t lane = 0; lane < half_row; lane += hn::Lanes(steps)) {
        const auto change = [&](std::size_t index, std::size_t first) HWY_ATTR {
            return hn::Sub(hn::Load(steps, &network.rows[added[index]][first]),
                           hn::Load(steps, &network.rows[removed[index]][first]));
        };
        auto low = hn::LoadU(steps, &sum[lane]);
        auto high = hn::LoadU(steps, &sum[half_row + lane]);
        for (std::size_t index = 0; index < added.size(); ++index) {
            low = hn::Add(low, change(index, lane));
            high = hn::Add(high, change(index, half_row + lane));
        }
        hn::StoreU(low, steps, &sum[lane]);
        hn::StoreU(high, steps, &sum[half_row + lane]);
    }
}

/// See Network::activate.
void activate_rows(const Network& network, const Row& sum, std::span<const Feature> features, Activations& result) {
    alignas(64) Row total;
    for (std::size_t lane = 0; lane < half_row; lane += hn::Lanes(steps)) {
        auto low = hn::LoadU(steps, &sum[lane]);
        auto high = hn::LoadU(steps, &sum[half_row + lane]);
        for (const Feature feature : features) {
            low = hn::Add(low, hn::Load(steps, &network.rows[feature][lane]));
            high = hn::Add(high, hn::Load(steps, &network.rows[feature][half_row + lane]));
        }
        hn::Store(hn::Max(low, hn::Zero(steps)), steps, &total[lane]);
        hn::Store(hn::Max(high, hn::Zero(steps)), steps, &total[half_row + lane]);
    }
    for (std::size_t lane = 0; lane < sum_width; lane += hn::Lanes(units)) {
        hn::StoreU(in_units(&total[lane], row_steps_per_unit), units, &result[lane]);
    }
}

/// See Head::inputs. Four activations are folded in at once, so that few additions wait for one another.
void head_inputs(const Head& head, const Activations& activations, Hidden& result) {
    for (std::size_t lane = 0; lane < hidden_width; lane += hn::Lanes(units)) {
        const auto weighted = [&](std::size_t index) HWY_ATTR {
            return hn::Mul(hn::Set(units, activations[index]), hn::Load(units, &head.weights[index][lane]));
        };
        auto total = hn::Load(units, &head.bias[lane]);
        for (std::size_t index = 0; index < sum_width; index += 4) {
            total = hn::Add(total, hn::Add(hn::Add(weighted(index), weighted(index + 1)),
                                           hn::Add(weighted(index + 2), weighted(index + 3))));
        }
        hn::StoreU(total, units, &result[lane]);
    }
}

/// See Head::answer.
int head_answer(const Head& head, const Hidden& received, std::span<const MoveRow> rows,
                std::span<const Feature> features) {
    constexpr int parts_per_hundredth = 64;
    constexpr hn::CappedTag<std::int16_t, hidden_width> move_steps;
    alignas(64) MoveRow sum;
    for (std::size_t lane = 0; lane < hidden_width; lane += hn::Lanes(move_steps)) {
        auto total = hn::Zero(move_steps);
        for (const Feature feature : features) total = hn::Add(total, hn::Load(move_steps, &rows[feature][lane]));
        hn::Store(total, move_steps, &sum[lane]);
    }
    auto parts = hn::Zero(wholes);
    for (std::size_t lane = 0; lane < hidden_width; lane += hn::Lanes(units)) {
        const auto total = hn::Add(hn::LoadU(units, &received[lane]), in_units(&sum[lane], move_row_steps_per_unit));
        const auto share = hn::Mul(hn::ZeroIfNegative(total), hn::Load(units, &head.output[lane]));
        parts = hn::Add(parts, hn::ConvertTo(wholes, hn::Mul(share, hn::Set(units, 100 * parts_per_hundredth))));
    }
    return hn::GetLane(hn::SumOfLanes(wholes, parts)) / parts_per_hundredth;
}

}  // namespace
}  // namespace sobremesa::connect4::network::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::connect4::network {

HWY_EXPORT(exchange_rows);
HWY_EXPORT(activate_rows);
HWY_EXPORT(head_inputs);
HWY_EXPORT(head_answer);

void Network::exchange(Row& sum, std::span<const Feature> added, std::span<const Feature> removed) const {
    HWY_DYNAMIC_DISPATCH(exchange_rows)(*this, sum, added, removed);
}

Activations Network::activate(const Row& sum, std::span<const Feature> features) const {
    Activations result;
    HWY_DYNAMIC_DISPATCH(activate_rows)(*this, sum, features, result);
    return result;
}

Hidden Head::inputs(const Activations& activations) const {
    Hidden result;
    HWY_DYNAMIC_DISPATCH(head_inputs)(*this, activations, result);
    return result;
}

int Head::answer(const Hidden& received, std::span<const MoveRow> rows, std::span<const Feature> features) const {
    return HWY_DYNAMIC_DISPATCH(head_answer)(*this, received, rows, features);
}

}  // namespace sobremesa::connect4::network
#endif
