// What a typed line means in a turn of Generala.
#pragma once

#include <optional>
#include <string_view>

#include "base/message.hpp"
#include "console/words.hpp"
#include "generala/rules/sheet.hpp"
#include "generala/solver/choice.hpp"

namespace sobremesa::console {

/// The dice in "25", "2 5" or "2,5".
[[nodiscard]] std::optional<generala::Dice> typed_dice(std::string_view text);

/// The choice that a line makes for the sheet's player to move, at the prompt for dice if `may_roll`, else at the one
/// for a row. Throws a Failure that says what is valid if it makes none, or one that is not legal.
[[nodiscard]] generala::Choice typed_choice(const Command& command, const generala::Sheet& sheet,
                                            const generala::Dice& dice, bool may_roll);

/// A row and its points, as written down for real dice.
struct Entry {
    generala::Row row;
    int points;
};

/// The entry in "F 30", "treses 9" or "anotar 3 9".
[[nodiscard]] std::optional<Entry> typed_entry(const Command& command);

/// Why an entry that the rules refused cannot go in the player's column.
[[nodiscard]] Message why_refused(const generala::Sheet& sheet, int player, Entry entry);

}  // namespace sobremesa::console
