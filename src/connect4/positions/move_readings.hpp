// The readings of lists of moves.
#pragma once

#include <span>

#include "connect4/positions/move_list.hpp"
#include "connect4/positions/readings.hpp"

namespace sobremesa::connect4 {

/// Adds the readings of one list.
void read_move_list(const MoveList& list, const Captions& captions, const Way& way, Readings& readings);

/// Whether lists that follow each other may be parts of one game.
[[nodiscard]] bool may_be_one_game(std::span<const MoveList> lists);

/// Adds the readings of such lists: as a game each, and as one.
void read_move_lists(std::span<const MoveList> lists, const Captions& captions, Readings& readings);

}  // namespace sobremesa::connect4
