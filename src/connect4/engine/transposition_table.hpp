// The search's transposition table: what it found out about positions that it may meet again. Threads share it without
// locks. A slot holds its data and the hash XOR the data, so a slot that two threads wrote at once matches no hash.
#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sobremesa::connect4::engine {

/// The outcome of searching a position.
struct TableEntry {
    std::int16_t at_least;  ///< Bounds on its rating.
    std::int16_t at_most;
    std::int16_t depth;
    std::int16_t best_cell;
};

/// Slots in which a new entry replaces the old one.
class TranspositionTable {
public:
    /// An empty table with at least `slots` slots of 16 bytes.
    explicit TranspositionTable(std::size_t slots) : slots_(std::bit_ceil(slots)) {}

    /// How many slots there are.
    [[nodiscard]] std::size_t size() const { return slots_.size(); }

    /// Starts to bring the slot of `hash` from memory.
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&slots_[hash & (size() - 1)]); }

    /// The last entry stored for `hash`, if it is still there.
    [[nodiscard]] std::optional<TableEntry> find(std::uint64_t hash) const {
        const Slot& slot = slots_[hash & (size() - 1)];
        const std::uint64_t data = slot.data.load(std::memory_order_relaxed);
        if ((slot.check.load(std::memory_order_relaxed) ^ data) != hash) return std::nullopt;
        return std::bit_cast<TableEntry>(data);
    }

    /// Keeps an entry for `hash`.
    void store(std::uint64_t hash, TableEntry entry) {
        Slot& slot = slots_[hash & (size() - 1)];
        const auto data = std::bit_cast<std::uint64_t>(entry);
        slot.data.store(data, std::memory_order_relaxed);
        slot.check.store(hash ^ data, std::memory_order_relaxed);
    }

    /// Makes room for at least `slots`, and keeps the entries. No thread may be using the table.
    void grow(std::size_t slots) {
        if (slots <= size()) return;
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(std::bit_ceil(slots)))) {
            if (slot.data != 0) store(slot.check ^ slot.data, std::bit_cast<TableEntry>(slot.data.load()));
        }
    }

private:
    /// One entry and the proof of whose it is.
    struct Slot {
        std::atomic<std::uint64_t> check;
        std::atomic<std::uint64_t> data;
    };

    std::vector<Slot> slots_;
};

}  // namespace sobremesa::connect4::engine
