// The ranking of all the Conecta 4 players in a data directory.
#pragma once

#include <vector>

#include "storage/connect4/ranking.hpp"

namespace sobremesa::sessions {

/// Everyone who has a ranked result, best first. It changes no file, except to count games left pending.
[[nodiscard]] std::vector<storage::Standing> current_standings(const storage::DataDir& dir);

/// The same, and brings ranking.txt up to date if the folder can be written.
[[nodiscard]] std::vector<storage::Standing> refresh_ranking(const storage::DataDir& dir);

}  // namespace sobremesa::sessions
