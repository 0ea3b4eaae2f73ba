// A turn, boiled down to the few sums and maxima that give its worth before the first roll. The kernel runs it for
// millions of states. It is the graph of turn_graph.hpp with under half of the work, for a player who never minds
// having more points in a row:
//
//  - A keep that cannot be the best is no choice. With only P and the twos open, 2333 may be kept, and 1333 never.
//  - Gates with the same inputs are one gate. So are then the gates that follow them.
//  - A slot is used again once its value has been read, so that all of them fit in the processor's first cache.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "generala/solver/ending.hpp"
#include "generala/solver/handfuls.hpp"

namespace sobremesa::generala {

/// A place for a value. The first ones hold the claims, and the zero's must hold the least.
using Slot = std::uint16_t;
inline constexpr int max_slots = claim_count + handful_count;

/// What a gate makes of its inputs. A mean is of six: with fewer inputs, the first counts for those that are missing.
enum class Gate { best, mean, sum };

/// A gate's slots in one number, which takes one load: the slot to write, then its inputs.
struct Wires {
    static constexpr int slot_bits = std::bit_width(unsigned{max_slots});

    /// The slot at a place.
    [[nodiscard]] std::size_t operator[](int place) const { return (bits >> (slot_bits * place)) % (1U << slot_bits); }
    /// Gives a place, which has none yet, its slot.
    void set(int place, Slot slot) { bits |= std::uint64_t{slot} << (slot_bits * place); }

    std::uint64_t bits = 0;
};

/// Gates of one kind, with as many inputs each, which run without a branch.
struct Gates {
    static constexpr int max_inputs = face_count;

    Gate kind = Gate::best;
    int inputs = 0;
    bool is_odd = false;       ///< For a mean: it changes with each die, so that rounding can go up and down in turn.
    std::vector<Wires> wires;  ///< Those with the same first input come together, so that it is loaded once.
};

/// A slot that holds the sum of up to six first rolls, which are as many as 16 bits can add up.
struct FirstRolls {
    Slot slot = 0;
    float ways = 0;  ///< In how many ways each of them falls.
};

/// The gates of a turn.
struct Circuit {
    std::vector<Gates> gates;  ///< In the order in which to run them.
    std::vector<FirstRolls> first_rolls;
};

/// A circuit, and where a column's claims enter it. Columns that differ only by the names of their faces share one.
struct TurnCircuit {
    const Circuit* circuit = nullptr;
    std::array<Slot, claim_count> slot_of{};
};

/// The circuit for a turn in the column. It is built on first need, and lasts as long as the program.
[[nodiscard]] TurnCircuit circuit_of(Column column, const Rules& rules);

}  // namespace sobremesa::generala
