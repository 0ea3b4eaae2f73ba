// One thread's last few proofs for each skyline: the heights of the columns. On one skyline, a position is worth at
// least as much as another if its mover has all the lines of the other's mover, and its rival no more than the other's
// rival. So a proof serves many positions, and as the search tries strong moves first, it mostly serves those that come
// soon after it.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/os/pages.hpp"
#include "connect4/solver/outline.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// The proofs of one skyline. All zeros hold none, so a new table needs no filling.
template <class Bits>
class alignas(8 * sizeof(Bits)) SkylineProofs {
public:
    /// What they tell about a position. It has no branch, which would be mispredicted.
    [[nodiscard]] Bounds read(const Outline<Bits>& key) const {
        int over_least = 0;
        int under_most = 0;
#pragma GCC unroll 3
        for (int way = 0; way < ways; ++way) {
            const bool is_no_worse = ((movers_[way] & ~key.mover) | (key.rival & ~rivals_[way])) == 0;
            const bool is_no_better = ((key.mover & ~movers_[way]) | (rivals_[way] & ~key.rival)) == 0;
            over_least = std::max(over_least, over_least_[way] & -int{is_no_worse});
            under_most = std::max(under_most, under_most_[way] & -int{is_no_better});
        }
        const int if_held = -int{holds(key)};
        return {(over_least & if_held) - infinite_score, infinite_score - (under_most & if_held)};
    }

    /// Puts a proof in place of the oldest, or of them all if they are of another skyline.
    void write(const Outline<Bits>& key, Bounds proved) {
        if (!holds(key)) over_least_ = under_most_ = {};
        skyline_ = key.skyline();
        empties_ = static_cast<std::uint8_t>(key.empties);
        const int way = newest_ = newest_ + 1 == ways ? 0 : newest_ + 1;
        movers_[way] = key.mover;
        rivals_[way] = key.rival;
        over_least_[way] = static_cast<std::uint8_t>(infinite_score + proved.lower);
        under_most_[way] = static_cast<std::uint8_t>(infinite_score - proved.upper);
    }

private:
    static constexpr int ways = 3;

    /// Whether they are of the key's skyline.
    [[nodiscard]] bool holds(const Outline<Bits>& key) const {
        return ((skyline_ ^ key.skyline()) | static_cast<unsigned>(empties_ ^ key.empties)) == 0;
    }

    Bits skyline_;
    std::array<Bits, ways> movers_;
    std::array<Bits, ways> rivals_;
    std::array<std::uint8_t, ways> over_least_;  ///< How far each lower bound is above `-infinite_score`.
    std::array<std::uint8_t, ways> under_most_;  ///< How far each upper bound is below `infinite_score`.
    std::uint8_t empties_;
    std::uint8_t newest_;
};

/// A table of them, small enough to stay in the core's cache.
template <class Bits>
class RecentProofs {
public:
    /// An empty table. `bytes` is a power of two.
    explicit RecentProofs(std::size_t bytes) : memory_(bytes), count_(bytes / sizeof(SkylineProofs<Bits>)) {}

    /// The place for the proofs of a key's skyline.
    [[nodiscard]] SkylineProofs<Bits>& of(const Outline<Bits>& key) const {
        const std::uint64_t hash = mix_in(static_cast<std::uint64_t>(key.empties) << 57, key.skyline());
        return static_cast<SkylineProofs<Bits>*>(memory_.data())[hash & (count_ - 1)];
    }

private:
    Pages memory_;
    std::size_t count_;
};

}  // namespace sobremesa::connect4
