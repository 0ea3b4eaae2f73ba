// The points of each row.
#include "generala/rules/scoring.hpp"

namespace sobremesa::generala {
namespace {

/// What a row that asks for a pattern pays.
struct Prize {
    int usual;
    int first_roll;
};

/// The prizes of E, F, P, G and GD.
constexpr std::array<Prize, 5> prizes{{{20, 25}, {30, 35}, {40, 45}, {50, generala_real_points}, {100, 100}}};

/// Whether the dice run. Five different faces leave one out, and which one decides.
bool is_escalera(const Dice& dice, Rules rules) {
    if (dice.most_alike() != 1) return false;
    return dice.count(6) == 0 || dice.count(1) == 0 || (rules.ace_straight && dice.count(2) == 0);
}

/// Whether the dice are three of one face and two of another: three alike, and no die on its own.
bool is_full(const Dice& dice) {
    for (int face = 1; face <= face_count; ++face) {
        if (dice.count(face) == 1) return false;
    }
    return dice.most_alike() == 3;
}

/// Whether the dice make the pattern that a lettered row asks for.
bool makes_pattern(const Dice& dice, Row row, Rules rules) {
    if (row == Row::escalera) return is_escalera(dice, rules);
    if (row == Row::full) return is_full(dice);
    if (row == Row::poker) return dice.most_alike() >= 4;
    return dice.most_alike() == dice_count;
}

}  // namespace

std::span<const Row> rows_of(Rules rules) {
    using enum Row;
    static constexpr std::array ten{escalera, full, poker, generala, ones, twos, threes, fours, fives, sixes};
    static constexpr std::array eleven{escalera, full, poker, generala, doble, ones, twos, threes, fours, fives, sixes};
    if (rules.doble) return eleven;
    return ten;
}

int points(const Throw& thrown, Row row, Rules rules, bool has_generala) {
    if (const int face = face_of(row); face > 0) return face * thrown.dice.count(face);
    if (!makes_pattern(thrown.dice, row, rules) || (row == Row::doble && !has_generala)) return 0;
    const Prize& prize = prizes[index_of(row)];
    return thrown.roll == 1 ? prize.first_roll : prize.usual;
}

std::vector<int> possible_points(Row row) {
    if (const int face = face_of(row); face > 0) return {0, face, 2 * face, 3 * face, 4 * face, 5 * face};
    const Prize& prize = prizes[index_of(row)];
    if (prize.usual == prize.first_roll) return {0, prize.usual};
    return {0, prize.usual, prize.first_roll};
}

}  // namespace sobremesa::generala
