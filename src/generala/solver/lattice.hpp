// The 462 handfuls of 0 to 5 dice, numbered, and linked where they differ by one die:
//
//              (none)            Rolling one more die leads down, to one of six handfuls.
//          1     2    ...  6     Putting a die back leads up.
//       11   12   22  ...  66
//               ...              The 210 handfuls of 0 to 4 dice are the keeps,
//     11111  11112 ...  66666    and the 252 of five dice are the rolls.
//
// The compiler works out the links, so that it can unroll the loops that follow them.
#pragma once

#include <array>

#include "generala/rules/dice.hpp"
#include "generala/solver/pattern.hpp"

namespace sobremesa::generala::lattice {

inline constexpr int keep_count = 210;
inline constexpr int handful_count = 462;
/// In how many ways five dice can fall, if they are told apart.
inline constexpr int all_ways = 7776;

/// A handful and its neighbours.
struct Handful {
    Dice dice;
    int size = 0;                           ///< How many dice it has.
    int ways = 0;                           ///< In how many orders its dice can fall.
    std::array<int, face_count> larger{};   ///< For a keep: itself with one more die, of each face.
    std::array<int, dice_count> smaller{};  ///< Itself with one die less, for each face that it has.
    int different_faces = 0;                ///< How many of `smaller` there are.
    int top_face = 1;                       ///< Its highest face.
    Pattern pattern = Pattern::none;        ///< For a roll: what it forms.
};

/// Numbers the handfuls, smallest first, by adding each face to each keep in turn.
consteval std::array<Handful, handful_count> link_handfuls() {
    std::array<Handful, handful_count> all{};
    all[0].ways = 1;
    int numbered = 1;
    for (int keep = 0; keep < keep_count; ++keep) {
        Handful& from = all[keep];
        for (int face = 1; face <= face_count; ++face) {
            // A handful is new when its highest die is added last. Otherwise it has been reached in that order.
            const bool is_new = face >= from.top_face;
            const int next = is_new ? numbered++ : all[all[from.smaller[0]].larger[face - 1]].larger[from.top_face - 1];
            from.larger[face - 1] = next;
            if (!is_new) continue;
            all[next] = {.dice = from.dice, .size = from.size + 1, .smaller = {keep}, .different_faces = 1};
            all[next].dice.add(face);
            all[next].ways = from.ways * all[next].size / all[next].dice.count(face);
            all[next].top_face = face;
            if (all[next].size == dice_count) all[next].pattern = pattern_of(all[next].dice);
        }
    }
    for (int keep = 0; keep < keep_count; ++keep) {
        for (int face = 1; face < all[keep].top_face; ++face) {
            Handful& next = all[all[keep].larger[face - 1]];
            next.smaller[next.different_faces++] = keep;
        }
    }
    return all;
}

/// Every handful: the keeps, then the rolls.
inline constexpr std::array<Handful, handful_count> handfuls = link_handfuls();

/// The number of the handful that holds these dice.
[[nodiscard]] constexpr int number_of(const Dice& dice) {
    int number = 0;
    for (int face = 1; face <= face_count; ++face) {
        for (int die = 0; die < dice.count(face); ++die) number = handfuls[number].larger[face - 1];
    }
    return number;
}

}  // namespace sobremesa::generala::lattice
