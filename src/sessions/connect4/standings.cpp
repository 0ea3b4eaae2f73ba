// Counting the pending games first, and then everyone's results.
#include "sessions/connect4/standings.hpp"

#include <optional>

#include "storage/connect4/result_ledger.hpp"

namespace sobremesa::sessions {

std::vector<storage::Standing> current_standings(const storage::DataDir& dir) {
    settle_pending(dir);
    return read_standings(dir);
}

std::vector<storage::Standing> refresh_ranking(const storage::DataDir& dir) {
    settle_pending(dir);
    std::optional<storage::WriteAccess> access;
    dir.attempt([&] { access.emplace(dir); });
    std::vector<storage::Standing> standings = read_standings(dir);
    if (access) dir.attempt([&] { write_ranking(dir, *access, standings); });
    return standings;
}

}  // namespace sobremesa::sessions
