// A slow solver that shares nothing with the real one but the rules: it plays out every roll and choice on the sheet.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "generala/rules/sheet.hpp"

namespace sobremesa::generala {

/// Values positions for the player to move: P(win) + P(tie) / 2 with two players, and the final total with one.
/// Player 0 must have begun.
class PlainSearch {
public:
    /// The value before the first roll.
    double value(const Sheet& sheet);
    /// The value of each legal choice, by its name.
    std::map<std::string, double> options(const Sheet& sheet, const Throw& thrown);

private:
    /// The value of each of the 252 rolls.
    using RollValues = std::vector<double>;

    /// The value of writing the throw in the row.
    double after_scoring(const Sheet& sheet, const Throw& thrown, Row row);
    /// The value of each way that roll number `roll` may fall, before choosing.
    RollValues rolls(const Sheet& sheet, int roll);

    std::map<std::vector<int>, double> known_;
};

}  // namespace sobremesa::generala
