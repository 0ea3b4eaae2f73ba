// Saved games, numbered from 1: `open/N.json` while one is being played, and `done/N.json` once it is over.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "players/data_dir.hpp"

namespace sobremesa::players {

/// A game as it is on the shelf.
struct ShelvedGame {
    int id = 0;  ///< 0 until it is first saved.
    Path file;
    std::string text;
};

/// The games of one Conecta 4 player, or of all Generala tables. It does not look inside them.
class GameShelf {
public:
    /// The shelf in `folder`, which need not exist yet.
    explicit GameShelf(Path folder) : folder_(std::move(folder)) {}

    /// The number of every game, newest first.
    [[nodiscard]] std::vector<int> all() const;
    /// The numbers of the finished games, newest first.
    [[nodiscard]] std::vector<int> finished() const;
    /// The number of the game that ended last, if any has.
    [[nodiscard]] std::optional<int> last_finished() const;
    /// The numbers of the unfinished games, newest first.
    [[nodiscard]] std::vector<int> unfinished() const;

    /// The game with that number, if there is one.
    [[nodiscard]] std::optional<ShelvedGame> find(int id) const;
    /// The same, but throws a Failure if there is none.
    [[nodiscard]] ShelvedGame get(int id) const;
    /// The game as it is now, if somebody else has changed it since it was read or stored as `known`.
    [[nodiscard]] std::optional<ShelvedGame> newer_than(const ShelvedGame& known) const;
    /// The number that a game has, or will get when it is first stored.
    [[nodiscard]] int id_for(const WriteAccess& access, const ShelvedGame& game) const;

    /// Stores new text for a game, and updates `game` to match.
    void store(const WriteAccess& access, ShelvedGame& game, std::string text, bool is_finished) const;
    /// Deletes an unfinished game.
    void discard(const WriteAccess& access, int id) const;

private:
    /// Where a game lies.
    [[nodiscard]] Path file_of(int id, bool is_finished) const;

    Path folder_;
};

}  // namespace sobremesa::players
