// The score pad for a table with real dice: people type what they rolled, or just a row and its points.
#pragma once

#include <optional>

#include "console/words.hpp"
#include "sessions/generala/session.hpp"

namespace sobremesa::console {

/// The prompt for the dice that the game waits for.
[[nodiscard]] Message pad_prompt(const sessions::GeneralaSession& session);

/// Notes the dice or the entry that answer that prompt. Throws a Failure that says what is valid if it is neither.
sessions::Step note_on_pad(sessions::GeneralaSession& session, const Command& command);

/// Ends the turn with the entry in the line, if it is one and cannot be taken for dice. Throws a Failure if it is
/// refused.
[[nodiscard]] std::optional<sessions::Step> write_on_pad(sessions::GeneralaSession& session, const Command& command);

/// Carries out `corregir PLAYER ROW [NEW_ROW] POINTS`. Throws a Failure that says why if it cannot.
sessions::Step correct_on_pad(sessions::GeneralaSession& session, const Command& command);

}  // namespace sobremesa::console
