// Laying out, reading and packing a layer's chances.
#include "generala/solver/chances.hpp"

#include <algorithm>
#include <utility>

#include "generala/solver/handfuls.hpp"

namespace sobremesa::generala {
namespace {

/// The waiter's chance when the points are settled, in the waiter's favour or not, and only a Generala Real matters.
double settled_chance(int turns_left, bool ahead) {
    if (turns_left == 0) return ahead ? 1 : 0;
    constexpr double generala_real_chance = double{face_count} / all_ways;
    return (1 - generala_real_chance) * (1 - settled_chance(turns_left - 1, !ahead));
}

/// The column's place among the sides.
std::size_t place_of(Column column, const std::vector<Side>& sides) {
    return std::ranges::lower_bound(sides, column, {}, &Side::column) - sides.begin();
}

}  // namespace

Chances::Chances(Layer layer)
    : layer_(std::move(layer)),
      lost_(static_cast<float>(settled_chance(layer_.turns_left(), false))),
      won_(static_cast<float>(settled_chance(layer_.turns_left(), true))) {
    starts_.reserve(layer_.movers().size() * layer_.waiters().size() + 1);
    starts_.push_back(0);
    for (const Side& mover : layer_.movers()) {
        for (const Side& waiter : layer_.waiters()) starts_.push_back(size() + layer_.leads(mover, waiter).count);
    }
}

void Chances::read(const State& first, std::span<float> out) const {
    const std::size_t mover = place_of(first.mover, layer_.movers());
    const std::size_t waiter = place_of(first.waiter, layer_.waiters());
    const Leads stored = layer_.leads(layer_.movers()[mover], layer_.waiters()[waiter]);

    //     out:   | lost lost lost | stored ... stored | won won |
    //            0                begin               end
    const int wanted = static_cast<int>(out.size());
    const int end = std::clamp(stored.first + stored.count - first.lead, 0, wanted);
    const int begin = std::clamp(stored.first - first.lead, 0, end);
    std::ranges::fill(out.first(begin), lost_);
    std::ranges::fill(out.subspan(end), won_);
    if (begin == end) return;
    copy(start_of(mover, waiter) + (first.lead + begin - stored.first), out.subspan(begin, end - begin));
}

FullChances::FullChances(Layer layer)
    : Chances(std::move(layer)), cells_(std::make_unique_for_overwrite<float[]>(size())) {}  // NOLINT(*-c-arrays)

void FullChances::pack(std::string& bytes) const {
    bytes.resize(bytes.size() + size() * PackedChances::bytes_per_chance);
    auto out = bytes.end() - static_cast<std::ptrdiff_t>(size() * PackedChances::bytes_per_chance);
    for (const float chance : std::span(cells_.get(), size())) {
        const auto half_steps = static_cast<unsigned>(std::clamp(chance, 0.0F, 1.0F) * 2 * PackedChances::steps);
        const unsigned step = (half_steps + 1) / 2;
        *out++ = static_cast<char>(step % 256);
        *out++ = static_cast<char>(step / 256);
    }
}

void FullChances::copy(std::size_t start, std::span<float> out) const {
    std::copy_n(&cells_[start], out.size(), out.begin());
}

PackedChances::PackedChances(Layer layer, std::string_view bytes) : Chances(std::move(layer)), bytes_(bytes) {}

void PackedChances::copy(std::size_t start, std::span<float> out) const {
    std::size_t at = start * bytes_per_chance;
    for (float& chance : out) {
        const int step = static_cast<unsigned char>(bytes_[at]) + 256 * static_cast<unsigned char>(bytes_[at + 1]);
        chance = static_cast<float>(step) / steps;
        at += bytes_per_chance;
    }
}

}  // namespace sobremesa::generala
