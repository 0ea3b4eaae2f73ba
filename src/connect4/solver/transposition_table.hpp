// The transposition table, in which the threads share what was dear to prove.
//
// Touching new memory is slow, so the table grows a page at a time, as the search needs it (linear hashing). The low
// bits of a hash pick a page. A new page takes over half of the entries of an old one, by one more bit:
//
//     4 pages:   00    01    10    11
//     5 pages:  000    01    10    11   100
//     6 pages:  000   001    10    11   100   101
#pragma once

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "base/os/pages.hpp"
#include "connect4/solver/bucket.hpp"

namespace sobremesa::connect4 {

/// Pages of buckets. One thread may grow the table while others use it: at worst they lose an entry.
template <class Bits>
class TranspositionTable {
public:
    /// Finds buckets among the pages that the table had when the view was taken.
    struct View {
        /// The bucket of a key.
        [[nodiscard]] Bucket<Bits>& bucket(const Outline<Bits>& key) const {
            const std::uint64_t hash = key.hash();
            const std::size_t page = hash & page_mask;
            const std::size_t present_page = page < pages ? page : page & (page_mask / 2);
            return buckets[present_page * page_buckets + ((hash >> 32) & (page_buckets - 1))];
        }

        Bucket<Bits>* buckets;
        std::size_t page_buckets;
        std::size_t pages;
        std::size_t page_mask;
    };

    /// A table with no page yet, that may grow to `most_pages`. `page_bytes` is a power of two.
    TranspositionTable(std::size_t page_bytes, std::size_t most_pages)
        : memory_(page_bytes * std::max<std::size_t>(most_pages, 1)),
          page_buckets_(page_bytes / sizeof(Bucket<Bits>)),
          most_pages_(most_pages) {}

    /// The pages that there are now.
    [[nodiscard]] View view() const {
        const std::size_t pages = pages_.load(std::memory_order_acquire);
        return {static_cast<Bucket<Bits>*>(memory_.data()), page_buckets_, pages, std::bit_ceil(pages) - 1};
    }

    /// Adds a page, if there is room for one, and returns the pages that there are then.
    View grow() {
        const View old = view();
        if (old.pages == most_pages_) return old;
        if (const std::size_t bit = std::bit_floor(old.pages); bit != 0) {
            Bucket<Bits>* const from = &old.buckets[(old.pages - bit) * page_buckets_];
            Bucket<Bits>* const to = &old.buckets[old.pages * page_buckets_];
            for (std::size_t index = 0; index < page_buckets_; ++index) from[index].hand_over(to[index], bit);
        }
        pages_.store(old.pages + 1, std::memory_order_release);
        return view();
    }

private:
    Pages memory_;
    std::size_t page_buckets_;
    std::size_t most_pages_;
    std::atomic<std::size_t> pages_ = 0;
};

}  // namespace sobremesa::connect4
