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

/// Four entries of one word each, for keys of up to 64 bits. An entry holds the key's low 48 bits; see `hash`.
class alignas(32) NarrowBucket {
public:
    /// The smallest table whose buckets tell apart keys that are `key_bits` long.
    [[nodiscard]] static constexpr std::size_t least_table_bytes(int key_bits) {
        return sizeof(NarrowBucket) << std::max(0, key_bits - stored_bits);
    }

    /// A fraction of 2^64 that picks the bucket. Multiplying by an odd number modulo 2^key_bits permutes the keys, and
    /// a bucket gets at most 2^48 consecutive products. These differ in their low 48 bits, and so do their keys.
    [[nodiscard]] static constexpr std::uint64_t hash(std::uint64_t key, int key_bits) {
        const std::uint64_t one = std::uint64_t{1} << (64 - key_bits);
        return key * ((0x9E3779B97F4A7C15 & -one) | one);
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
    /// A fraction of 2^64 that picks the bucket.
    [[nodiscard]] static constexpr std::uint64_t hash(Cells key, int /*key_bits*/) {
        const std::uint64_t mixed = (static_cast<std::uint64_t>(key >> 64) * 0xD6E8FEB86659FD93) ^ low_word(key);
        return (mixed ^ (mixed >> 32)) * 0x9E3779B97F4A7C15;
    }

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
        std::uint64_t version = version_.load(std::memory_order_relaxed) & ~std::uint64_t{1};
        if (!version_.compare_exchange_strong(version, version + 1, std::memory_order_acquire)) return;
        int choice = 4 * (max_effort + 2);
#pragma GCC unroll 3
        for (int way = 0; way < 3; ++way) {
            const std::uint64_t entry = ways_[way].rest.load(std::memory_order_relaxed);
            choice = std::min(choice, Fields::claim(entry, ways_[way].entry_of(key) != 0, way));
        }
        Way& way = ways_[choice % 4];
        const std::uint64_t payload = Fields::merged(way.entry_of(key), proved, effort);
        way.low.store(low_word(key), std::memory_order_release);
        way.rest.store(high_tag(key) | payload, std::memory_order_release);
        version_.store(version + 2, std::memory_order_release);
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

        std::atomic<std::uint64_t> low;   ///< The key's low 64 bits.
        std::atomic<std::uint64_t> rest;  ///< Its other 46 bits, and the payload.
    };

    /// The key's low 64 bits.
    [[nodiscard]] static constexpr std::uint64_t low_word(Cells key) { return static_cast<std::uint64_t>(key); }
    /// The key's other bits, where an entry keeps them.
    [[nodiscard]] static constexpr std::uint64_t high_tag(Cells key) { return low_word(key >> 64) << Fields::bits; }

    std::atomic<std::uint64_t> version_;
    std::array<Way, 3> ways_;
};

}  // namespace sobremesa::connect4
