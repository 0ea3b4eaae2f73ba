// A bucket of the transposition table. Threads read and write it freely, and a hit is never a guess: an entry holds its
// whole key, and a reader sees a whole entry or none.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <tuple>

#include "connect4/solver/outline.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// The most that an entry can record of what its proof cost.
inline constexpr int max_effort = 15;

/// The cost of a proof as the tables record it: one more for four times the nodes.
[[nodiscard]] constexpr int effort_of(std::uint64_t nodes) {
    return std::min(max_effort, static_cast<int>(std::bit_width(nodes) + 1) / 2);
}

/// Three entries, in one cache line for 64-bit boards and in two for wider ones. A version number, odd during a write,
/// lets a reader notice that it may have seen parts of two entries (a sequence lock). Nobody ever waits.
template <class Bits>
class alignas(8 * sizeof(Bits)) Bucket {
public:
    /// What the bucket knows about a key; nothing while another thread writes it.
    [[nodiscard]] Bounds read(const Outline<Bits>& key) const {
        const std::uint32_t version = version_.load(std::memory_order_acquire);
        std::uint32_t found = 0;
#pragma GCC unroll 3
        for (int way = 0; way < ways; ++way) found |= note_on(key, way);
        const bool is_whole = version % 2 == 0 && version_.load(std::memory_order_relaxed) == version;
        return bounds_in(is_whole ? found : 0);
    }

    /// Adds a proof to the key's entry, or puts it in place of the cheapest. Drops it if another thread is writing.
    void write(const Outline<Bits>& key, Bounds proved, int effort) {
        if (!try_lock()) return;
        int choice = ways * (max_effort + 2);
        std::uint32_t known = 0;
#pragma GCC unroll 3
        for (int way = 0; way < ways; ++way) {
            const std::uint32_t own = note_on(key, way);
            const int worth = own != 0 ? 0 : effort_in(notes_[way].load(std::memory_order_relaxed)) + 1;
            choice = std::min(choice, ways * worth + way);
            known |= own;
        }
        put(choice % ways, key, note_of(key.empties, std::max(effort_in(known), effort), bounds_in(known) & proved));
        unlock();
    }

    /// Moves to a new bucket, which no other thread sees yet, the entries that have `bit` in their hash.
    void hand_over(Bucket& heir, std::uint64_t bit) {
        if (!try_lock()) return;
        for (int way = 0; way < ways; ++way) {
            const Outline<Bits> key = key_at(way);
            const std::uint32_t note = notes_[way].load(std::memory_order_relaxed);
            const std::uint32_t moved = (key.hash() & bit) != 0 ? note : 0;
            heir.put(way, key, moved);
            notes_[way].store(note ^ moved, std::memory_order_release);
        }
        unlock();
    }

    /// Starts to fetch it from memory.
    void prefetch() const {
        __builtin_prefetch(&version_);
        if constexpr (words_per_set > 1) __builtin_prefetch(&rivals_.back().back());
    }

    /// Fetches it from memory, by a read that the compiler must keep.
    void touch() const {
        const volatile auto& version = version_;
        std::ignore = version.load(std::memory_order_relaxed);
    }

private:
    static constexpr int ways = 3;
    static constexpr std::size_t words_per_set = sizeof(Bits) / 8;
    using Words = std::array<std::atomic<std::uint64_t>, words_per_set>;

    /// An entry but for its cells, a byte for each figure. All zeros say nothing, so a new table needs no filling.
    [[nodiscard]] static constexpr std::uint32_t note_of(int empties, int effort, Bounds bounds) {
        return static_cast<std::uint32_t>((empties << 24) | (effort << 16) | ((infinite_score - bounds.upper) << 8) |
                                          (infinite_score + bounds.lower));
    }
    /// The empty cells in a note.
    [[nodiscard]] static constexpr int empties_in(std::uint32_t note) { return static_cast<int>(note >> 24); }
    /// The effort in a note.
    [[nodiscard]] static constexpr int effort_in(std::uint32_t note) { return static_cast<std::uint8_t>(note >> 16); }
    /// The bounds in a note.
    [[nodiscard]] static constexpr Bounds bounds_in(std::uint32_t note) {
        return {static_cast<std::uint8_t>(note) - infinite_score,
                infinite_score - static_cast<std::uint8_t>(note >> 8)};
    }

    /// Reads a set of cells.
    [[nodiscard]] static Bits load(const Words& words) {
        Bits cells = 0;
        for (std::size_t word = 0; word < words_per_set; ++word) {
            cells |= Bits{words[word].load(std::memory_order_acquire)} << (64 * word);
        }
        return cells;
    }
    /// Writes a set of cells.
    static void store(Words& words, Bits cells) {
        for (std::size_t word = 0; word < words_per_set; ++word) {
            words[word].store(static_cast<std::uint64_t>(cells >> (64 * word)), std::memory_order_release);
        }
    }

    /// The key of an entry.
    [[nodiscard]] Outline<Bits> key_at(int way) const {
        return {load(movers_[way]), load(rivals_[way]), empties_in(notes_[way].load(std::memory_order_acquire))};
    }
    /// The note of an entry if that is the key's, else 0. It has no branch, which would be mispredicted.
    [[nodiscard]] std::uint32_t note_on(const Outline<Bits>& key, int way) const {
        const std::uint32_t note = notes_[way].load(std::memory_order_acquire);
        const Bits difference = (load(movers_[way]) ^ key.mover) | (load(rivals_[way]) ^ key.rival) |
                                static_cast<unsigned>(empties_in(note) ^ key.empties);
        return note * static_cast<std::uint32_t>(difference == 0);
    }
    /// Replaces an entry.
    void put(int way, const Outline<Bits>& key, std::uint32_t note) {
        store(movers_[way], key.mover);
        store(rivals_[way], key.rival);
        notes_[way].store(note, std::memory_order_release);
    }

    /// Makes the version odd, unless another thread has.
    [[nodiscard]] bool try_lock() {
        std::uint32_t even = version_.load(std::memory_order_relaxed) & ~std::uint32_t{1};
        return version_.compare_exchange_strong(even, even + 1, std::memory_order_acquire);
    }
    /// Makes the version even again, and new.
    void unlock() { version_.store(version_.load(std::memory_order_relaxed) + 1, std::memory_order_release); }

    std::atomic<std::uint32_t> version_;
    std::array<std::atomic<std::uint32_t>, ways> notes_;
    std::array<Words, ways> movers_;
    std::array<Words, ways> rivals_;
};

}  // namespace sobremesa::connect4
