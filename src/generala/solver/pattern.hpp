// The patterns that the lettered rows pay for, in a form that the compiler can evaluate. What each pays is left to
// the rules.
#pragma once

#include <array>

#include "generala/rules/dice.hpp"

namespace sobremesa::generala {

/// What five dice may form. No roll forms two: a póker is exactly four alike, and `ace_run` is 34561.
enum class Pattern { run, ace_run, full, poker, five_alike, none };
inline constexpr int pattern_count = static_cast<int>(Pattern::none);

/// The pattern that five dice form.
[[nodiscard]] constexpr Pattern pattern_of(const Dice& dice) {
    std::array<int, dice_count + 1> groups{};  // How many faces show on no die, on one, on two...
    for (int face = 1; face <= face_count; ++face) ++groups[dice.count(face)];
    if (groups[5] == 1) return Pattern::five_alike;
    if (groups[4] == 1) return Pattern::poker;
    if (groups[3] == 1 && groups[2] == 1) return Pattern::full;
    if (groups[1] != dice_count) return Pattern::none;
    if (dice.count(1) == 0 || dice.count(6) == 0) return Pattern::run;
    if (dice.count(2) == 0) return Pattern::ace_run;
    return Pattern::none;
}

}  // namespace sobremesa::generala
