// The house rules: every number and choice on which families differ. `Rules{}` is the brief's game.
#pragma once

#include <algorithm>
#include <tuple>

namespace sobremesa::generala {

/// What five equal dice on the first roll, a Generala Real, do.
enum class Real {
    wins,              ///< They win at once.
    unless_scratched,  ///< They win unless that player has a 0 in G, and are then ordinary dice.
    never,             ///< They are ordinary dice.
};

/// Which dice are an escalera.
enum class Straight {
    plain,  ///< 12345 and 23456.
    ace,    ///< Those and 13456.
    wild,   ///< Those three and 11345, in which a 1 stands for the 2.
    any,    ///< Five different faces.
};

/// One family's game. rule_text.hpp reads and writes it, and has the range of each number.
struct Rules {
    bool doble = false;         ///< The sheet has an eleventh row, GD.
    bool ace_straight = false;  ///< 34561 is an escalera too.
    int escalera_points = 20;
    int full_points = 30;
    int poker_points = 40;
    int generala_points = 50;
    int doble_points = 100;  ///< It counts only with `doble`.
    int served = 5;          ///< What E, F and P gain on the first roll.
    Real real = Real::wins;
    int real_bonus = 30;  ///< What G gains on the first roll. If a Real can win it is not 0, so that G shows one.
    Straight wider_straight = Straight::plain;  ///< `wild` or `any`, to go beyond `ace_straight`.
    bool five_full = false;                     ///< Five equal dice count as F.

    /// Which dice are an escalera.
    [[nodiscard]] constexpr Straight straight() const {
        return std::max(wider_straight, ace_straight ? Straight::ace : Straight::plain);
    }
    /// What G scores on the first roll.
    [[nodiscard]] constexpr int real_points() const { return generala_points + real_bonus; }

    /// Whether they make the same game, however each says it.
    constexpr bool operator==(const Rules& other) const {
        const auto meaning = [](const Rules& it) {
            return std::tuple(it.escalera_points, it.full_points, it.poker_points, it.generala_points,
                              it.doble ? it.doble_points : 0, it.served, it.real, it.real_bonus, it.straight(),
                              it.five_full);
        };
        return meaning(*this) == meaning(other);
    }
};

}  // namespace sobremesa::generala
