// Laying out, reading and packing a layer's values.
#include "generala/solver/layer_values.hpp"

#include <algorithm>
#include <cassert>
#include <type_traits>
#include <utility>

#include "generala/solver/kernel.hpp"

namespace sobremesa::generala {
namespace {

/// The waiter's value when the points are settled, in the waiter's favour or not.
double settled_value(int turns_left, bool ahead, bool mover_has_real, bool waiter_has_real) {
    if (turns_left == 0) return ahead ? 1 : 0;
    // NOLINTNEXTLINE(readability-suspicious-call-argument): the players change places.
    const double later = settled_value(turns_left - 1, !ahead, waiter_has_real, mover_has_real);
    return (1 - (mover_has_real ? generala_real_chance : 0)) * (1 - later);
}

/// The nearest of the 16-bit steps from 0 to 1.
std::uint16_t nearest_step(float value) {
    const auto half_steps = static_cast<int>(value * 2 * PackedValues::steps);
    return static_cast<std::uint16_t>(std::clamp<int>((half_steps + 1) / 2, 0, UINT16_MAX));
}

}  // namespace

LayerValues::LayerValues(Layer layer) : layer_(std::move(layer)) {
    for (const bool mover : {false, true}) {
        for (const bool waiter : {false, true}) {
            const auto value = [&](bool ahead) {
                return static_cast<float>(settled_value(layer_.turns_left(), ahead, mover, waiter));
            };
            settled_[mover ? 1 : 0][waiter ? 1 : 0] = {value(false), value(true)};
        }
    }
}

void LayerValues::read(Pair pair, int first, std::span<float> out) const {
    //     out:   | lost lost lost | stored ... stored | won won |
    //            0                begin               end
    const Leads leads = stored(pair);
    const int end = std::clamp(leads.end() - first, 0, static_cast<int>(out.size()));
    const int begin = std::clamp(leads.first - first, 0, end);
    std::ranges::fill(out.first(begin), settled(pair).lost);
    std::ranges::fill(out.subspan(end), settled(pair).won);
    if (begin < end) copy(pair, first + begin - leads.first, out.subspan(begin, end - begin));
}

float LayerValues::at(const State& state) const {
    float value = 0;
    read({place_of(state.mover, layer_.movers()), place_of(state.waiter, layer_.waiters())}, state.lead, {&value, 1});
    return value;
}

void LayerValues::pack(std::string& bytes) const {
    std::size_t end = bytes.size();
    bytes.resize(end + layer_.size() * PackedValues::bytes_per_value);
    std::vector<float> values;
    for (std::size_t mover = 0; mover < layer_.movers().size(); ++mover) {
        for (std::size_t waiter = 0; waiter < layer_.waiters().size(); ++waiter) {
            const Leads leads = layer_.leads({mover, waiter});
            values.resize(leads.count);
            read({mover, waiter}, leads.first, values);
            for (const float value : values) {
                const unsigned step = nearest_step(value);
                bytes[end++] = static_cast<char>(step % 256);
                bytes[end++] = static_cast<char>(step / 256);
            }
        }
    }
}

template <class Cell>
SolvedValues<Cell>::SolvedValues(Layer layer)
    : LayerValues(std::move(layer)), blocks_(this->layer().movers().size() * this->layer().waiters().size()) {}

template <class Cell>
Leads SolvedValues<Cell>::stored(Pair pair) const {
    const Block& block = blocks_[index_of_pair(pair)];
    return {block.first, static_cast<int>(block.cells.size())};
}

template <class Cell>
void SolvedValues<Cell>::write(Pair pair, int first, std::span<const float> values) {
    Block& block = blocks_[index_of_pair(pair)];
    block.first = first;
    if constexpr (std::is_same_v<Cell, float>) {
        block.cells.assign(values.begin(), values.end());
    } else {
        const Settled ends = settled(pair);
        const float scale = 1 / (ends.won - ends.lost);
        const auto step_of = [&](float value) { return nearest_step((value - ends.lost) * scale); };
        for (; !values.empty() && step_of(values.front()) == 0; ++block.first) values = values.subspan(1);
        while (!values.empty() && step_of(values.back()) == UINT16_MAX) values = values.first(values.size() - 1);
        block.cells.resize(values.size());
        round_to_steps(values, ends.lost, scale * PackedValues::steps, block.cells.data());
    }
}

template <class Cell>
void SolvedValues<Cell>::release(std::size_t mover) {
    for (std::size_t waiter = 0; waiter < layer().waiters().size(); ++waiter)
        blocks_[index_of_pair({mover, waiter})] = {};
}

template <class Cell>
void SolvedValues<Cell>::copy(Pair pair, int skipped, std::span<float> out) const {
    const std::vector<Cell>& cells = blocks_[index_of_pair(pair)].cells;
    assert(skipped + out.size() <= cells.size());
    if constexpr (std::is_same_v<Cell, float>) {
        std::copy_n(&cells[skipped], out.size(), out.begin());
    } else {
        const Settled ends = settled(pair);
        expand_steps(&cells[skipped], ends.lost, (ends.won - ends.lost) / PackedValues::steps, out);
    }
}

template class SolvedValues<float>;
template class SolvedValues<std::uint16_t>;

PackedValues::PackedValues(Layer layer, std::string_view bytes) : LayerValues(std::move(layer)), bytes_(bytes) {
    const Layer& states = this->layer();
    starts_.reserve(states.movers().size() * states.waiters().size() + 1);
    starts_.push_back(0);
    for (const Side& mover : states.movers()) {
        for (const Side& waiter : states.waiters())
            starts_.push_back(starts_.back() + states.leads(mover, waiter).count);
    }
    assert(byte_count() <= bytes.size());
}

Leads PackedValues::stored(Pair pair) const { return layer().leads(pair); }

void PackedValues::copy(Pair pair, int skipped, std::span<float> out) const {
    std::size_t byte = (starts_[index_of_pair(pair)] + skipped) * bytes_per_value;
    for (float& value : out) {
        const int step = static_cast<unsigned char>(bytes_[byte]) + 256 * static_cast<unsigned char>(bytes_[byte + 1]);
        value = static_cast<float>(step) / steps;
        byte += bytes_per_value;
    }
}

}  // namespace sobremesa::generala
