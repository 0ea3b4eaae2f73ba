// The network's arithmetic. Highway compiles this file once for each instruction set and picks one at run time.
// No sum runs across the lanes of a vector, so every processor gets the same result.
#include <algorithm>

#include "connect4/engine/network.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "connect4/engine/network_vectors.cpp"  // NOLINT(cppcoreguidelines-macro-usage)
#include <hwy/foreach_target.h>                                   // Must precede highway.h.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::engine::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// See Network::exchange.
void exchange_rows(const Network& network, Row& sum, std::span<const Feature> added, std::span<const Feature> removed) {
    const hn::CappedTag<float, hidden_width> tag;
    for (std::size_t lane = 0; lane < sum_width; lane += hn::Lanes(tag)) {
        auto total = hn::LoadU(tag, &sum[lane]);
        for (std::size_t index = 0; index < added.size(); ++index) {
            total = hn::Add(total, hn::Sub(hn::Load(tag, &network.rows[added[index]][lane]),
                                           hn::Load(tag, &network.rows[removed[index]][lane])));
        }
        hn::StoreU(total, tag, &sum[lane]);
    }
}

/// Leaves both layers' activations in `sum` and `hidden`. Two halves of the sum are folded in at once, for speed.
void activate(const Network& network, std::span<const Feature> features, Row& sum, Hidden& hidden) {
    const hn::CappedTag<float, hidden_width> tag;
    constexpr std::size_t half = sum_width / 2;
    for (std::size_t lane = 0; lane < half; lane += hn::Lanes(tag)) {
        auto low = hn::LoadU(tag, &sum[lane]);
        auto high = hn::LoadU(tag, &sum[half + lane]);
        for (const Feature feature : features) {
            low = hn::Add(low, hn::Load(tag, &network.rows[feature][lane]));
            high = hn::Add(high, hn::Load(tag, &network.rows[feature][half + lane]));
        }
        hn::StoreU(hn::ZeroIfNegative(low), tag, &sum[lane]);
        hn::StoreU(hn::ZeroIfNegative(high), tag, &sum[half + lane]);
    }
    for (std::size_t lane = 0; lane < hidden_width; lane += hn::Lanes(tag)) {
        const auto weighted = [&](std::size_t unit) HWY_ATTR {
            return hn::Mul(hn::Set(tag, sum[unit]), hn::Load(tag, &network.hidden_weights[unit][lane]));
        };
        auto total = hn::Load(tag, &network.hidden_bias[lane]);
        for (std::size_t unit = 0; unit < half; ++unit) {
            total = hn::Add(total, hn::Add(weighted(unit), weighted(half + unit)));
        }
        hn::StoreU(hn::ZeroIfNegative(total), tag, &hidden[lane]);
    }
}

}  // namespace
}  // namespace sobremesa::connect4::engine::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::connect4::engine {

HWY_EXPORT(exchange_rows);
HWY_EXPORT(activate);

void Network::exchange(Row& sum, std::span<const Feature> added, std::span<const Feature> removed) const {
    HWY_DYNAMIC_DISPATCH(exchange_rows)(*this, sum, added, removed);
}

float Network::evaluate(std::span<const Feature> features, Row& sum, Hidden& hidden) const {
    HWY_DYNAMIC_DISPATCH(activate)(*this, features, sum, hidden);
    float log_odds = 0;
    for (std::size_t unit = 0; unit < hidden_width; ++unit) log_odds += hidden[unit] * output_weights[unit];
    return log_odds;
}

}  // namespace sobremesa::connect4::engine
#endif
