// The passages in lines that are no board: a game in each line, or one game in several.
#pragma once

#include "connect4/positions/move_list.hpp"
#include "connect4/positions/passages.hpp"

namespace sobremesa::connect4 {

/// The list of moves in a line of text, or in a program's list.
[[nodiscard]] std::optional<MoveList> move_list_of(const PastedLine& line);

/// The passage of a list that is a game by itself.
[[nodiscard]] Passage game_passage(MoveList list);

/// Makes a question of two neighbouring games whose names say that they may be halves of one: a player's moves each,
/// or a start and what follows.
void doubt_halves(Passage& one, Passage& next);

/// The refusal of a line that is neither moves nor prose, such as "33x2", if it is one.
[[nodiscard]] std::optional<Passage> scrap_in(const PastedLine& line);

/// Cuts the lines into passages.
void cut_games(std::span<const PastedLine> lines, const PassageSink& sink);

}  // namespace sobremesa::connect4
