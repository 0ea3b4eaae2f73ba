// Highway compiles this file once for each instruction set, and picks one when the program runs. Each function takes
// in all that it calls, so the plain code of the headers gets that set's instructions too.
#include "connect4/outcome/kernels.hpp"

#include <algorithm>

// AVX2 and plain integers: a fan fills one vector of the first.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SCALAR | HWY_EMU128))
#define HWY_TARGET_INCLUDE "connect4/outcome/kernels.cpp"  // NOLINT(*-macro-usage): Highway includes it.
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sobremesa::connect4::outcome::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// See `list_options`.
[[gnu::flatten]] bool options_of(const Contest& contest, Options& options) {
    options.count = 0;
    for (Cells moves = contest.safe_moves(); moves != 0; moves &= moves - 1) {
        Question& question = options.questions[options.count] = ask(contest.after(only_first(moves)), false);
        question.cell = static_cast<std::int8_t>(std::min(first_cell(moves), max_side * frame.stride - 1));
        if (question.answer == Answer::yes) return true;
        if (question.answer == Answer::open) ++options.count;
    }
    return false;
}

/// See `list_offers`.
[[gnu::flatten]] void offers_of(const Contest& contest, Breadth breadth, std::vector<Offer>& offers) {
    OfferFinder(contest, offers).find(breadth);
}

/// The sum of the rows of some features, with 0 for its negative numbers.
HWY_INLINE void add_rows(const Forecaster& forecaster, std::span<const network::Feature> features, network::Row& sum) {
    constexpr std::size_t quarter = network::sum_width / 4;
    constexpr hn::CappedTag<std::int16_t, quarter> steps;
    for (std::size_t lane = 0; lane < quarter; lane += hn::Lanes(steps)) {
        std::array totals{hn::Zero(steps), hn::Zero(steps), hn::Zero(steps), hn::Zero(steps)};
        for (const network::Feature feature : features) {
#pragma GCC unroll 4
            for (std::size_t part = 0; part < totals.size(); ++part)
                totals[part] += hn::Load(steps, &forecaster.rows[feature][part * quarter + lane]);
        }
#pragma GCC unroll 4
        for (std::size_t part = 0; part < totals.size(); ++part)
            hn::StoreU(hn::Max(totals[part], hn::Zero(steps)), steps, &sum[part * quarter + lane]);
    }
}

/// See `forecast`. No sum is taken across the lanes of a vector, so every processor gets the same result.
[[gnu::flatten]] void forecast_of(const Forecaster& forecaster, const Contest& contest, Forecast& result) {
    Features features;
    const FeatureFinder finder(contest, features);
    network::Row sum;
    add_rows(forecaster, features.items(), sum);
    network::Activations activations;
    for (std::size_t unit = 0; unit < sum.size(); ++unit)
        activations[unit] = static_cast<float>(sum[unit]) / network::row_steps_per_unit;

    const Forecaster::Head& head = forecaster.heads[situation_of(contest)];
    const network::Hidden received = head.layer.inputs(activations);
    std::array<float, 3> outputs{};
    for (std::size_t unit = 0; unit < received.size(); ++unit) {
        const float active = std::max(received[unit], 0.0F);
        outputs = {outputs[0] + active * head.layer.output[unit], outputs[1] + active * head.costs[0][unit],
                   outputs[2] + active * head.costs[1][unit]};
    }
    result = {outputs[0], std::max(outputs[1], 0.0F) * Forecaster::bits_per_unit,
              std::max(outputs[2], 0.0F) * Forecaster::bits_per_unit};
}

}  // namespace
}  // namespace sobremesa::connect4::outcome::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sobremesa::connect4::outcome {

HWY_EXPORT(options_of);
HWY_EXPORT(offers_of);
HWY_EXPORT(forecast_of);

bool list_options(const Contest& contest, Options& options) {
    return HWY_DYNAMIC_DISPATCH(options_of)(contest, options);
}

void list_offers(const Contest& contest, Breadth breadth, std::vector<Offer>& offers) {
    HWY_DYNAMIC_DISPATCH(offers_of)(contest, breadth, offers);
}

Forecast forecast(const Forecaster& forecaster, const Contest& contest) {
    Forecast result;
    HWY_DYNAMIC_DISPATCH(forecast_of)(forecaster, contest, result);
    return result;
}

}  // namespace sobremesa::connect4::outcome
#endif
