// From the discs of two marks to a game: who began, and in what order they played.
#pragma once

#include <array>

#include "connect4/positions/captions.hpp"
#include "connect4/positions/readings.hpp"

namespace sobremesa::connect4 {

/// One player of a pasted board.
struct MarkedPlayer {
    char32_t mark = 0;  ///< 0 for a player with no disc.
    Cells discs = 0;
};

/// Adds a reading for each player who may have begun, and returns whether there is any. No disc may float.
bool read_players(const Shape<Cells>& shape, std::array<MarkedPlayer, 2> players, const Captions& captions,
                  const Way& way, Readings& readings);

}  // namespace sobremesa::connect4
