// The transposition table, which remembers what was proved about each position.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "base/pages.hpp"
#include "connect4/solver/bucket.hpp"

namespace sobremesa::connect4 {

/// An array of buckets, empty at first.
template <class Bits>
class Table {
public:
    using Bucket = std::conditional_t<sizeof(Bits) == sizeof(std::uint64_t), NarrowBucket, WideBucket>;

    /// A table of at most `bytes`. None of its memory is touched yet.
    explicit Table(std::size_t bytes)
        : pages_(bytes), buckets_(static_cast<Bucket*>(pages_.data()), bytes / sizeof(Bucket)) {}

    /// The bucket for a key with this `Bucket::hash`.
    [[nodiscard]] Bucket& bucket(std::uint64_t hash) const {
        return buckets_[static_cast<std::size_t>((Cells{hash} * buckets_.size()) >> 64)];
    }

    /// Has the system supply the next huge page. That takes as long as a thousand nodes, so a search that must stop on
    /// time cannot afford to touch pages at random: it warms the table up bit by bit, and uses it afterwards.
    void warm_up() {
        const std::size_t next = warm_buckets_.load(std::memory_order_relaxed);
        if (next >= buckets_.size()) return;
        buckets_[next].write(0, Bounds{}, 0);
        warm_buckets_.store(next + Pages::huge_page_bytes / sizeof(Bucket), std::memory_order_relaxed);
    }

    /// Whether `warm_up` has reached the end.
    [[nodiscard]] bool is_warm() const { return warm_buckets_.load(std::memory_order_relaxed) >= buckets_.size(); }

private:
    Pages pages_;
    std::span<Bucket> buckets_;
    std::atomic<std::size_t> warm_buckets_ = 0;
};

}  // namespace sobremesa::connect4
