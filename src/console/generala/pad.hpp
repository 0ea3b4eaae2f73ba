// The score pad for a table with real dice: people type what they rolled, or just a row and its points.
#pragma once

#include <optional>

#include "console/words.hpp"
#include "sessions/generala/action.hpp"

namespace sobremesa::console {

/// The prompt for the dice that the game waits for.
[[nodiscard]] Message pad_prompt(const generala::Game& game);

/// The dice or the entry that answer that prompt. Throws a Failure that says what is valid if it is neither.
[[nodiscard]] sessions::GeneralaAction typed_on_pad(const Command& command, const generala::Game& game);

/// The entry in a line typed with dice on the table, if it is one and cannot be taken for a choice about them.
[[nodiscard]] std::optional<generala::moves::Write> typed_over_dice(const Command& command, const generala::Game& game);

/// The correction in `corregir PLAYER ROW [NEW_ROW] POINTS`. Throws a Failure that says how, if there is none.
[[nodiscard]] generala::moves::Correct typed_correction(const Command& command, std::span<const storage::Seat> seats);

}  // namespace sobremesa::console
