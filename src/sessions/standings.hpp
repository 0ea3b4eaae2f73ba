// The ranking of all the Conecta 4 players in a data directory.
#pragma once

#include <vector>

#include "players/ranking.hpp"

namespace sobremesa::sessions {

/// Everyone who has a ranked result, best first. It changes no file, except to count games left pending.
[[nodiscard]] std::vector<players::Standing> current_standings(const players::DataDir& dir);

/// The same, and brings ranking.txt up to date if the folder can be written.
[[nodiscard]] std::vector<players::Standing> refresh_ranking(const players::DataDir& dir);

}  // namespace sobremesa::sessions
