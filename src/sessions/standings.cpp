// Counting the pending games first, and then everyone's results.
#include "sessions/standings.hpp"

#include <optional>

#include "players/result_ledger.hpp"

namespace sobremesa::sessions {

std::vector<players::Standing> current_standings(const players::DataDir& dir) {
    settle_pending(dir);
    return read_standings(dir);
}

std::vector<players::Standing> refresh_ranking(const players::DataDir& dir) {
    settle_pending(dir);
    std::optional<players::WriteAccess> access;
    dir.attempt([&] { access.emplace(dir); });
    std::vector<players::Standing> standings = read_standings(dir);
    if (access) dir.attempt([&] { write_ranking(dir, *access, standings); });
    return standings;
}

}  // namespace sobremesa::sessions
