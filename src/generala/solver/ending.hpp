// The ways in which a turn can end. All that a row asks of the dice is one of 39 claims, such as "three fours" or
// "a full on the first roll", so the solver needs the worth of 39 claims and not of 252 rolls in 11 rows.
#pragma once

#include <cstdint>
#include <vector>

#include "generala/rules/scoring.hpp"
#include "generala/solver/column.hpp"

namespace sobremesa::generala {

/// What five dice may form. No roll forms two: a póker is exactly four alike, and a run is any escalera.
enum class Pattern { run, full, poker, five_alike, none };
inline constexpr int pattern_count = static_cast<int>(Pattern::none);

/// The pattern that five dice form.
[[nodiscard]] Pattern pattern_of(const Dice& dice, Straight straight);

/// A number that is the same for faces that play the same part in an escalera, as 1 and 6 do in the plain one.
[[nodiscard]] int part_in_run(int face, Straight straight);

/// The claim that any dice can make: a zero.
inline constexpr int zero_claim = 0;

/// The claim of having `count` dice, 1 to 5, that show `face`.
[[nodiscard]] constexpr int count_claim(int face, int count) { return (face - 1) * dice_count + count; }

/// The claim of having a pattern, on the first roll or later.
[[nodiscard]] constexpr int pattern_claim(Pattern pattern, bool first_roll) {
    return 1 + face_count * dice_count + static_cast<int>(pattern) + (first_roll ? pattern_count : 0);
}

inline constexpr int generala_real_claim = pattern_claim(Pattern::five_alike, true);
inline constexpr int claim_count = generala_real_claim + 1;

/// Whether only five dice alike make the claim.
[[nodiscard]] constexpr bool needs_five_alike(int claim) {
    constexpr std::uint64_t claims = [] {
        std::uint64_t bits = 0;
        for (int face = 1; face <= face_count; ++face) bits |= std::uint64_t{1} << count_claim(face, dice_count);
        for (const bool first : {false, true}) bits |= std::uint64_t{1} << pattern_claim(Pattern::five_alike, first);
        return bits;
    }();
    return (claims >> claim & 1U) != 0;
}

/// Dice that make `claim` may write `points` in `row`.
struct Ending {
    int claim;
    Row row;
    int points;
};

/// Every ending that the rules allow in the column, row by row and with each row's zero first.
[[nodiscard]] std::vector<Ending> endings_of(Column column, const Rules& rules);

}  // namespace sobremesa::generala
