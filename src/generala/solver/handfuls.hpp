// The 462 handfuls of 0 to 5 dice, numbered, and linked where they differ by one die:
//
//              (none)            Rolling one more die leads down, to one of six handfuls.
//          1     2    ...  6     Putting a die back leads up.
//       11   12   22  ...  66
//               ...              The 210 handfuls of 0 to 4 dice are the keeps,
//     11111  11112 ...  66666    and the 252 of five dice are the rolls.
#pragma once

#include <array>
#include <span>

#include "generala/rules/dice.hpp"

namespace sobremesa::generala {

inline constexpr int keep_count = 210;
inline constexpr int handful_count = 462;
/// In how many ways five dice can fall, if they are told apart.
inline constexpr int all_ways = 7776;
/// The chance of five equal dice in one throw.
inline constexpr double generala_real_chance = double{face_count} / all_ways;

/// A handful and its links.
struct Handful {
    Dice dice;
    int ways = 0;                          ///< In how many orders its dice can fall.
    std::array<int, face_count> larger{};  ///< For a keep: the number of itself with one more die, of each face.
};

/// Every handful, smallest first. A handful's number is its place here.
[[nodiscard]] std::span<const Handful> handfuls();

/// The number of the handful that holds these dice.
[[nodiscard]] int number_of(const Dice& dice);

}  // namespace sobremesa::generala
