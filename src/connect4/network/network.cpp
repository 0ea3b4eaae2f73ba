// Reading and writing the network's weights.
#include "connect4/network/network.hpp"

#include <stdexcept>

#include "connect4/network/weight_file.hpp"

namespace sobremesa::embedded {
/// The bytes of weights.bin.
std::string_view connect4_weights();  // NOLINT(misc-use-internal-linkage): the build generates its definition.
}  // namespace sobremesa::embedded

namespace sobremesa::connect4::network {
namespace {

/// Calls `visit` with each weight, in the order of the file, and with the steps that the file gives its unit.
template <class AnyNetwork, class Visit>
void for_each_weight(AnyNetwork& network, Visit visit) {
    const auto visit_all = [&](auto& weights, float steps) {
        for (auto& weight : weights) visit(weight, steps);
    };
    for (auto& row : network.rows) visit_all(row, 1);
    for (auto& row : network.move_rows) visit_all(row, 1);
    for (auto* head : {&network.value, &network.policy}) {
        for (auto& row : head->weights) visit_all(row, 2048);
        visit_all(head->bias, 2048);
        visit_all(head->output, 2048);
    }
}

}  // namespace

const Network& Network::embedded() {
    static const std::unique_ptr<Network> network = from_bytes(embedded::connect4_weights());
    return *network;
}

std::unique_ptr<Network> Network::from_bytes(std::string_view bytes) {
    auto network = std::make_unique<Network>();
    for_each_weight(*network, [&]<class Weight>(Weight& weight, float steps) {
        weight = static_cast<Weight>(static_cast<float>(read_weight(bytes)) / steps);
    });
    if (!bytes.empty()) throw std::invalid_argument("the weights are too many for the network");
    return network;
}

std::string Network::to_bytes() const {
    std::string bytes;
    for_each_weight(*this, [&](auto weight, float steps) { write_weight(bytes, static_cast<float>(weight) * steps); });
    return bytes;
}

}  // namespace sobremesa::connect4::network
