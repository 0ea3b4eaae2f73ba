// The chance learns by cross-entropy, and the costs by their squared error.
#include "forecast_learning.hpp"

#include "descent.hpp"

namespace sobremesa::connect4::train {

ForecastStudent::ForecastStudent(Random& random) {
    // Rows that are never used stay 0. Those of the stages tell the units apart.
    network::Activations start{};
    randomize(start, 0.05, random);
    for (float& weight : start) weight += 0.08F;
    std::ranges::fill(std::span(*rows_).subspan(outcome::first_stage_feature), start);
    for (outcome::Forecaster::Head& head : forecaster_->heads) {
        for (network::Hidden& weights : head.layer.weights) randomize(weights, 0.3, random);
        for (network::Hidden* weights : {&head.layer.output, &head.costs.front(), &head.costs.back()})
            randomize(*weights, 0.5, random);
        head.layer.bias.fill(0.3F);
    }
    copy_rows(*rows_, forecaster_->rows, network::row_steps_per_unit);
}

ForecastFit ForecastStudent::fit(std::span<const ContestExample> examples) {
    ForecastFit total;
    for (const ContestExample& example : examples) {
        const ForecastFit one = descend(example, 0);
        total.of_chance += one.of_chance / static_cast<double>(examples.size());
        total.of_bits += one.of_bits / static_cast<double>(examples.size());
    }
    return total;
}

void ForecastStudent::learn(std::span<const ContestExample> examples, int steps, float rate, Random& random) {
    const auto sample = examples.last(std::min<std::size_t>(examples.size(), 200'000));
    std::ranges::fill(paces_, 0);
    for (const ContestExample& example : sample) {
        for (const network::Feature feature : example.features) ++paces_[feature];
    }
    for (float& pace : paces_) pace = pace_of(pace, sample.size());
    const auto any = [&] { return &examples[random.below(static_cast<int>(examples.size()))]; };
    // The next two are on their way from memory meanwhile.
    std::array queue{any(), any(), any()};
    for (int step = 0; step < steps; ++step) {
        queue = {queue[1], queue[2], any()};
        __builtin_prefetch(queue[2]);
        for (std::size_t first = 0; first < queue[1]->features.size(); first += 32)
            __builtin_prefetch(&queue[1]->features[first]);
        descend(*queue[0], rate * static_cast<float>(steps - step) / static_cast<float>(steps));
    }
    copy_rows(*rows_, forecaster_->rows, network::row_steps_per_unit);
}

ForecastFit ForecastStudent::descend(const ContestExample& example, float rate) {
    constexpr float pull_of_costs = 0.5F;
    constexpr float unit = outcome::Forecaster::bits_per_unit;
    network::Activations sum{};
    for (const network::Feature feature : example.features) add_scaled(sum, (*rows_)[feature], 1);
    const network::Activations activations = where_positive(sum, sum);
    auto& [layer, costs] = forecaster_->heads[example.situation];
    const network::Hidden received = layer.inputs(activations);
    const network::Hidden hidden = where_positive(received, received);

    const float error = 1 / (1 + std::exp(-dot(hidden, layer.output))) - example.chance;
    ForecastFit fit{.of_chance = error * error};
    network::Hidden hidden_step = descend_output(layer.output, hidden, rate * error);
    for (const int answer : {0, 1}) {
        const float excess = dot(hidden, costs[answer]) - example.bits[answer] / unit;
        fit.of_bits += example.weights[answer] * excess * excess * unit * unit;
        const float pull = rate * pull_of_costs * example.weights[answer];
        add_scaled(hidden_step, descend_output(costs[answer], hidden, pull * std::clamp(excess, -1.0F, 1.0F)), 1);
    }
    network::Activations row_step{};
    descend_inputs(layer, activations, hidden_step, 1, row_step);
    const network::Activations step = where_positive(sum, row_step);
    for (const network::Feature feature : example.features) add_scaled((*rows_)[feature], step, -paces_[feature]);
    return fit;
}

}  // namespace sobremesa::connect4::train
