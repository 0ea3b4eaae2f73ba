// What a data directory needs to know of each kind of game.
#pragma once

#include <array>

#include "storage/game_shelf.hpp"
#include "storage/names.hpp"
#include "storage/nick.hpp"

namespace sobremesa::storage {

struct Merging;

/// The names of some people who have played one another, or of one who plays alone.
using Company = std::vector<std::string>;

/// How one kind of game is stored.
struct GameKind {
    /// That of its folder under `.sobremesa`, and the start of its tables' names.
    std::string_view name;
    /// Whose a saved game is, if each player has a shelf. Null if the game's folder is its only shelf.
    Nick (*owner_of)(const ShelvedGame& saved) = nullptr;
    /// The shelf of such a player, which is a folder in the game's.
    Path (*shelf_of)(const DataDir& dir, const Nick& owner) = nullptr;
    /// Whether a file with this name, beside `.sobremesa`, holds what has been played of it.
    bool (*is_own_file)(std::string_view name) = nullptr;
    /// The paths of what goes along in an export, but is not worth one by itself.
    std::vector<std::string> by_products;
    /// Finishes any writing that a crash or a file in use has cut short. What fails is a warning.
    void (*catch_up)(const DataDir& dir) = nullptr;
    /// Adds their games to ours, under the current names. What fails is a warning.
    void (*merge)(const Merging& merging, const Names& names) = nullptr;
    /// Gives what is stored under a name that has been changed to the current one.
    void (*follow_names)(const DataDir& dir, const Names& names) = nullptr;
    /// Who has played. It need not read more than the `latest` games.
    std::vector<Company> (*companies)(const DataDir& dir, int latest) = nullptr;
    /// Whether a play of a shared game ends a turn. Null if every one does.
    bool (*ends_turn)(std::string_view play) = nullptr;

    /// Its folder in a directory.
    [[nodiscard]] Path folder(const DataDir& dir) const { return dir.hidden() / name; }
};

#include "games.inc"

/// Lets each kind of game catch up.
inline void catch_up(const DataDir& dir) {
    for (const GameKind& kind : game_kinds()) kind.catch_up(dir);
}

}  // namespace sobremesa::storage
