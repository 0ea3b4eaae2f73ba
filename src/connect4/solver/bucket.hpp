// The buckets of the transposition table, one kind for each width of key. Threads read and write them freely, and a
// hit is never a guess: a reader sees a whole entry or none, and the entry and its bucket together fix the whole key.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "connect4/rules/bitboard.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// The most that an entry can record of what its proof cost.
inline constexpr int max_effort = 15;

/// The low bits of an entry. All zeros say nothing about the score, so a new table needs no filling.
///
///     | effort: 4 | limit - upper: ScoreBits | limit + lower: ScoreBits |
template <int ScoreBits>
struct Payload {
    static constexpr int bits = 2 * ScoreBits + 4;
    static constexpr int field = (1 << ScoreBits) - 1;
    static constexpr int limit = field / 2;

    /// The bounds in an entry.
    [[nodiscard]] static constexpr Bounds bounds(std::uint64_t entry) {
        return {static_cast<int>(entry & field) - limit, limit - static_cast<int>((entry >> ScoreBits) & field)};
    }
    /// The effort in an entry.
    [[nodiscard]] static constexpr int effort(std::uint64_t entry) {
        return static_cast<int>((entry >> (2 * ScoreBits)) & max_effort);
    }
    /// The payload of `entry`, with a new proof added.
    [[nodiscard]] static constexpr std::uint64_t merged(std::uint64_t entry, Bounds proved, int proof_effort) {
        const Bounds both = bounds(entry) & proved;
        return static_cast<std::uint64_t>((std::max(effort(entry), proof_effort) << (2 * ScoreBits)) |
                                          ((limit - both.upper) << ScoreBits) | (limit + both.lower));
    }
    /// Orders the ways of a bucket for a new proof, least first: the key's own, then the cheapest. `way` is the rest
    /// of a division by 4.
    [[nodiscard]] static constexpr int claim(std::uint64_t entry, bool same_key, int way) {
        return (same_key ? 0 : 4 * (effort(entry) + 1)) + way;
    }
};

/// Mixes the bits of a word: the two halves of a long product, one over the other.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t word) {
    const Cells product = Cells{word} * 0x9E3779B97F4A7C15;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

/// Four entries of one word each, for keys of up to 64 bits. An entry holds the key's low 48 bits, and the bucket's
/// place in its page gives away the others.
class alignas(32) NarrowBucket {
public:
    /// The smallest page that tells apart keys that are `key_bits` long.
    [[nodiscard]] static constexpr std::size_t least_page_bytes(int key_bits) {
        return sizeof(NarrowBucket) << std::max(0, key_bits - stored_bits);
    }

    /// A hash of the part of the key that an entry holds.
    [[nodiscard]] static constexpr std::uint64_t hash(std::uint64_t key) { return scramble(key << Fields::bits); }

    /// The bucket's place in its page. Keys that agree in 48 bits have one hash, so the rest sets them apart.
    [[nodiscard]] static constexpr std::uint64_t place(std::uint64_t key, std::uint64_t key_hash) {
        return (key_hash >> 32) ^ (key >> stored_bits);
    }

    /// What the bucket knows about a key.
    [[nodiscard]] Bounds read(std::uint64_t key) const {
        std::uint64_t found = 0;
#pragma GCC unroll 4
        for (const auto& way : ways_) {
            const std::uint64_t entry = way.load(std::memory_order_relaxed);
            found = holds(entry, key) ? entry : found;
        }
        return Fields::bounds(found);
    }

    /// Adds a proof to the key's entry, or puts it in place of the cheapest.
    void write(std::uint64_t key, Bounds proved, int effort) {
        int choice = 4 * (max_effort + 2);
#pragma GCC unroll 4
        for (int way = 0; way < 4; ++way) {
            const std::uint64_t entry = ways_[way].load(std::memory_order_relaxed);
            choice = std::min(choice, Fields::claim(entry, holds(entry, key), way));
        }
        auto& way = ways_[choice % 4];
        const std::uint64_t entry = way.load(std::memory_order_relaxed);
        const std::uint64_t payload = Fields::merged(holds(entry, key) ? entry : 0, proved, effort);
        way.store((key << Fields::bits) | payload, std::memory_order_relaxed);
    }

    /// Moves to a new bucket the entries that have `bit` in their hash.
    void hand_over(NarrowBucket& heir, std::uint64_t bit) {
#pragma GCC unroll 4
        for (int way = 0; way < 4; ++way) {
            const std::uint64_t entry = ways_[way].load(std::memory_order_relaxed);
            const std::uint64_t moved = entry * static_cast<std::uint64_t>((hash(entry >> Fields::bits) & bit) != 0);
            heir.ways_[way].store(moved, std::memory_order_relaxed);
            ways_[way].store(entry ^ moved, std::memory_order_relaxed);
        }
    }

private:
    using Fields = Payload<6>;  // No board of 64 bits has a score beyond 29.
    static constexpr int stored_bits = 64 - Fields::bits;

    /// Whether the entry is the key's.
    [[nodiscard]] static constexpr bool holds(std::uint64_t entry, std::uint64_t key) {
        return (entry ^ (key << Fields::bits)) < (std::uint64_t{1} << Fields::bits);
    }

    std::array<std::atomic<std::uint64_t>, 4> ways_;
};

/// Three entries of two words each, which hold whole keys of up to 110 bits. A version number, odd during a write,
/// lets a reader notice that it may have seen halves of two entries (a sequence lock). Nobody ever waits.
class alignas(64) WideBucket {
public:
    /// A hash of the key.
    [[nodiscard]] static constexpr std::uint64_t hash(Cells key) {
        return scramble(scramble(low_word(key >> 64)) ^ low_word(key));
    }

    /// The bucket's place in its page.
    [[nodiscard]] static constexpr std::uint64_t place(Cells /*key*/, std::uint64_t key_hash) { return key_hash >> 32; }

    /// What the bucket knows about a key; nothing while another thread writes it.
    [[nodiscard]] Bounds read(Cells key) const {
        const std::uint64_t version = version_.load(std::memory_order_acquire);
        std::uint64_t found = 0;
#pragma GCC unroll 3
        for (const Way& way : ways_) found |= way.entry_of(key);
        const bool is_whole = version % 2 == 0 && version_.load(std::memory_order_relaxed) == version;
        return Fields::bounds(is_whole ? found : 0);
    }

    /// Adds a proof to the key's entry, or puts it in place of the cheapest. Drops it if another thread is writing.
    void write(Cells key, Bounds proved, int effort) {
        if (!try_lock()) return;
        int choice = 4 * (max_effort + 2);
#pragma GCC unroll 3
        for (int way = 0; way < 3; ++way) {
            const std::uint64_t entry = ways_[way].rest.load(std::memory_order_relaxed);
            choice = std::min(choice, Fields::claim(entry, ways_[way].entry_of(key) != 0, way));
        }
        Way& way = ways_[choice % 4];
        const std::uint64_t payload = Fields::merged(way.entry_of(key), proved, effort);
        way.store(low_word(key), high_tag(key) | payload);
        unlock();
    }

    /// Moves to a new bucket, which no other thread sees yet, the entries that have `bit` in their hash.
    void hand_over(WideBucket& heir, std::uint64_t bit) {
        if (!try_lock()) return;
        for (int way = 0; way < 3; ++way) {
            const std::uint64_t low = ways_[way].low.load(std::memory_order_relaxed);
            const std::uint64_t rest = ways_[way].rest.load(std::memory_order_relaxed);
            const auto moves = static_cast<std::uint64_t>((hash((Cells{rest >> Fields::bits} << 64) | low) & bit) != 0);
            heir.ways_[way].store(low * moves, rest * moves);
            ways_[way].store(low * (1 - moves), rest * (1 - moves));
        }
        unlock();
    }

private:
    using Fields = Payload<7>;

    /// One entry.
    struct Way {
        /// The word with the payload if the entry is the key's, else 0.
        [[nodiscard]] std::uint64_t entry_of(Cells key) const {
            const std::uint64_t entry = rest.load(std::memory_order_acquire);
            const std::uint64_t difference =
                (low.load(std::memory_order_acquire) ^ low_word(key)) | ((entry ^ high_tag(key)) >> Fields::bits);
            return difference == 0 ? entry : 0;
        }

        /// Replaces both words.
        void store(std::uint64_t new_low, std::uint64_t new_rest) {
            low.store(new_low, std::memory_order_release);
            rest.store(new_rest, std::memory_order_release);
        }

        std::atomic<std::uint64_t> low;   ///< The key's low 64 bits.
        std::atomic<std::uint64_t> rest;  ///< Its other 46 bits, and the payload.
    };

    /// Makes the version odd, unless another thread has.
    [[nodiscard]] bool try_lock() {
        std::uint64_t even = version_.load(std::memory_order_relaxed) & ~std::uint64_t{1};
        return version_.compare_exchange_strong(even, even + 1, std::memory_order_acquire);
    }
    /// Makes the version even again, and new.
    void unlock() { version_.store(version_.load(std::memory_order_relaxed) + 1, std::memory_order_release); }

    /// The key's low 64 bits.
    [[nodiscard]] static constexpr std::uint64_t low_word(Cells key) { return static_cast<std::uint64_t>(key); }
    /// The key's other bits, where an entry keeps them.
    [[nodiscard]] static constexpr std::uint64_t high_tag(Cells key) { return low_word(key >> 64) << Fields::bits; }

    std::atomic<std::uint64_t> version_;
    std::array<Way, 3> ways_;
};

}  // namespace sobremesa::connect4
