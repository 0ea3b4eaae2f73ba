// A slow solver that shares nothing with the real one but the rules: it plays out every roll and choice on the sheet.
#pragma once

#include <map>
#include <string>
#include <valarray>
#include <vector>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// Values positions: each player's share of the win when all play for their own, or the final total of one alone.
class PlainSearch {
public:
    /// A value for each player.
    using Values = std::valarray<double>;

    /// The values before the first roll, or at the end.
    Values values(const Sheet& sheet);
    /// That of the player to move.
    double value(const Sheet& sheet) { return values(sheet)[sheet.player_to_move()]; }
    /// The value of each legal choice to that player, by its name.
    std::map<std::string, double> options(const Sheet& sheet, const Throw& thrown);

private:
    /// The values of writing the throw in the row.
    Values after_scoring(Sheet sheet, const Throw& thrown, Row row);
    /// The values of each of the 252 ways that roll number `roll` may fall, before choosing.
    std::vector<Values> rolls(const Sheet& sheet, int roll);

    std::map<std::vector<int>, Values> known_;
};

}  // namespace sobremesa::generala
