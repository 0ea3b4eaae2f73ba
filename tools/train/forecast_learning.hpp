// Fitting the forecaster to examples, by stochastic gradient descent.
#pragma once

#include <span>

#include "contest_games.hpp"

namespace sobremesa::connect4::train {

/// How far a forecaster is from some examples, as mean squares.
struct ForecastFit {
    double of_chance = 0;
    double of_bits = 0;
};

/// A forecaster in training. Like a `Student`, it keeps its rows unrounded too.
class ForecastStudent {
public:
    /// One that knows nothing.
    explicit ForecastStudent(Random& random);

    /// The forecaster as it stands.
    [[nodiscard]] const outcome::Forecaster& forecaster() const { return *forecaster_; }
    /// How far it is from the examples.
    [[nodiscard]] ForecastFit fit(std::span<const ContestExample> examples);
    /// Takes `steps` steps on random examples, at a learning rate that falls from `rate` to 0.
    void learn(std::span<const ContestExample> examples, int steps, float rate, Random& random);

private:
    /// Moves every weight that takes part in an example against its gradient. Returns the fit before that.
    ForecastFit descend(const ContestExample& example, float rate);

    /// The unrounded rows.
    struct alignas(64) Rows : std::array<network::Activations, outcome::feature_count> {};

    std::unique_ptr<outcome::Forecaster> forecaster_ = std::make_unique<outcome::Forecaster>();
    std::unique_ptr<Rows> rows_ = std::make_unique<Rows>();
    std::vector<float> paces_ = std::vector<float>(outcome::feature_count);
};

}  // namespace sobremesa::connect4::train
