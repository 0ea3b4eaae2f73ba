// What the service needs to know of each kind of game.
#pragma once

#include "service/classroom/subject.hpp"
#include "service/game.hpp"
#include "service/routes.hpp"
#include "storage/game_kind.hpp"
#include "storage/shared/shared_game.hpp"

namespace sobremesa::service {

/// How one kind of game is stored, and how it is served.
struct GameKind : storage::GameKind {
    /// The saved game of a table. Throws a Failure if it cannot be read.
    std::unique_ptr<Game> (*open)(Hall& hall, const TableName& name, const storage::ShelvedGame& saved) = nullptr;
    /// A shared game at its opening, whose chance follows from `seed`. Throws a Failure if that is none.
    std::unique_ptr<Game> (*open_shared)(Hall& hall, const storage::SharedGame& shared, std::uint64_t seed) = nullptr;
    /// Its calls away from the table.
    Routes routes;
    /// If it is set, it gives the part that is done of any work in the solver's lane.
    std::optional<double> (*solving)(Hall& hall) = nullptr;
    /// If it is set, it brings a shelf's totals up to date after a finished game has left it.
    void (*recount)(const storage::DataDir& dir, const storage::WriteAccess& access, const Path& shelf) = nullptr;
    /// Its homework and its competitions.
    Subject subject{};
};

#include "games.inc"

}  // namespace sobremesa::service
