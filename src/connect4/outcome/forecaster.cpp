// Reading and writing the forecaster's weights.
#include "connect4/outcome/forecaster.hpp"

#include <stdexcept>

namespace sobremesa::embedded {
/// The bytes of forecasts.bin.
std::string_view connect4_forecasts();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4::outcome {
namespace {

/// Calls `visit` with each array of weights, in the order of the file, and with the steps that the file gives its unit.
template <class AnyForecaster, class Visit>
void for_each_array(AnyForecaster& forecaster, Visit visit) {
    constexpr float head_steps = 2048;
    for (auto& row : forecaster.rows) visit(row, 1);
    for (auto& head : forecaster.heads) {
        for (auto& weights : head.layer.weights) visit(weights, head_steps);
        for (auto* weights : {&head.layer.bias, &head.layer.output, &head.costs.front(), &head.costs.back()})
            visit(*weights, head_steps);
    }
}

}  // namespace

const Forecaster& Forecaster::embedded() {
    static const std::unique_ptr<Forecaster> forecaster = from_bytes(embedded::connect4_forecasts());
    return *forecaster;
}

std::unique_ptr<Forecaster> Forecaster::from_bytes(std::string_view bytes) {
    auto forecaster = std::make_unique<Forecaster>();
    for_each_array(*forecaster, [&]<class Array>(Array& weights, float steps) {
        for (auto& weight : weights)
            weight = static_cast<typename Array::value_type>(static_cast<float>(network::read_weight(bytes)) / steps);
    });
    if (!bytes.empty()) throw std::invalid_argument("the weights are too many for the forecaster");
    return forecaster;
}

std::string Forecaster::to_bytes() const {
    std::string bytes;
    for_each_array(*this, [&](const auto& weights, float steps) {
        for (const auto weight : weights) network::write_weight(bytes, static_cast<float>(weight) * steps);
    });
    return bytes;
}

}  // namespace sobremesa::connect4::outcome
