// Telling a player why the rules of Generala refuse a move.
#pragma once

#include <string>

#include "base/message.hpp"
#include "generala/rules/game.hpp"

namespace sobremesa::sessions {

/// The labels of the rows that the player has open: "E, G, 3".
[[nodiscard]] std::string open_labels(const generala::Sheet& sheet, int player);

/// Throws a Failure with the rules' reason, and what would be valid, if they forbid the move now.
void require_legal(const generala::Game& game, const generala::Move& move);

}  // namespace sobremesa::sessions
