// Finds the endings by asking the rules what every roll scores.
#include "generala/solver/ending.hpp"

#include <map>

#include "generala/solver/handfuls.hpp"

namespace sobremesa::generala {
namespace {

/// The claim with which a throw scores more than 0 in `row`.
int claim_for(const Throw& thrown, Row row) {
    if (const int face = face_of(row); face > 0) return count_claim(face, thrown.dice.count(face));
    return pattern_claim(pattern_of(thrown.dice), thrown.roll == 1);
}

/// The endings of a column in which every row is open and can pay.
std::vector<Ending> all_endings(Rules rules) {
    std::vector<Ending> endings;
    for (const Row row : rows_of(rules)) {
        std::map<int, int> points_by_claim{{zero_claim, 0}};
        for (const Handful& roll : handfuls().subspan(keep_count)) {
            for (const Throw& thrown : {Throw{roll.dice, 1}, Throw{roll.dice, 2}}) {
                const int score = points(thrown, row, rules, true);
                if (score > 0) points_by_claim[claim_for(thrown, row)] = score;
            }
        }
        for (const auto& [claim, score] : points_by_claim) endings.push_back({claim, row, score});
    }
    return endings;
}

}  // namespace

Pattern pattern_of(const Dice& dice) {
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

std::vector<Ending> endings_of(Column column, Rules rules) {
    static const std::vector<Ending> plain = all_endings({.doble = true});
    static const std::vector<Ending> with_ace = all_endings({.doble = true, .ace_straight = true});
    std::vector<Ending> endings = rules.ace_straight ? with_ace : plain;
    std::erase_if(endings, [&](const Ending& ending) {
        return !column.is_open(ending.row) || (ending.row == Row::doble && ending.points > 0 && !column.is_armed());
    });
    return endings;
}

}  // namespace sobremesa::generala
