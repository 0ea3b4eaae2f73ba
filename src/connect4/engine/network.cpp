// Reading and writing the network's weights.
#include "connect4/engine/network.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace sobremesa::embedded {
/// The bytes of weights.bin.
std::string_view connect4_weights();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4::engine {
namespace {

constexpr float steps_per_unit = 1024;
constexpr std::size_t weight_count = feature_count * sum_width + (sum_width + 2) * hidden_width;

/// Calls `visit` with each weight, in the order of the file.
template <class AnyNetwork, class Visit>
void for_each_weight(AnyNetwork& network, Visit visit) {
    for (auto& row : network.rows) std::ranges::for_each(row, visit);
    for (auto& row : network.hidden_weights) std::ranges::for_each(row, visit);
    std::ranges::for_each(network.hidden_bias, visit);
    std::ranges::for_each(network.output_weights, visit);
}

}  // namespace

const Network& Network::embedded() {
    static const std::unique_ptr<Network> network = from_bytes(embedded::connect4_weights());
    return *network;
}

std::unique_ptr<Network> Network::from_bytes(std::string_view bytes) {
    if (bytes.size() != 2 * weight_count) throw std::invalid_argument("the weights do not fit the network");
    auto network = std::make_unique<Network>();
    for_each_weight(*network, [&](float& weight) {
        const int steps = static_cast<std::uint8_t>(bytes[0]) + 256 * static_cast<std::int8_t>(bytes[1]);
        weight = static_cast<float>(steps) / steps_per_unit;
        bytes.remove_prefix(2);
    });
    return network;
}

std::string Network::to_bytes() const {
    std::string bytes;
    for_each_weight(*this, [&](float weight) {
        const long steps = std::clamp(std::lround(weight * steps_per_unit), -32768L, 32767L);
        bytes += static_cast<char>(steps & 255);
        bytes += static_cast<char>(steps >> 8);
    });
    return bytes;
}

}  // namespace sobremesa::connect4::engine
