// Saved games, numbered from 1: `open/N.json` while one is being played, and `done/N.json` once it is over.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "storage/data_dir.hpp"

namespace sobremesa::storage {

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

    /// The numbers of the games, finished or not, newest first.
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

    /// Is told a game's number just before the game is stored as finished.
    using BeforeFinishing = std::function<void(const WriteAccess& access, int id)>;

    /// Stores new text for a game, which gets its number the first time, and updates `game` to match. If somebody else
    /// has changed the game since it was read or stored as `game`, nothing is stored, and their version is returned.
    std::optional<ShelvedGame> save(const DataDir& dir, ShelvedGame& game, std::string text, bool is_finished,
                                    const BeforeFinishing& before_finishing = {}) const;
    /// Deletes a game and its seats, unless somebody else has changed it. Returns whether it did.
    [[nodiscard]] bool discard(const DataDir& dir, const ShelvedGame& game) const;

private:
    /// Where a game lies.
    [[nodiscard]] Path file_of(int id, bool is_finished) const;
    /// The file that holds the number of the game that ended last, since a copy does not keep the files' times.
    [[nodiscard]] Path last_file() const { return folder_ / "last-finished.txt"; }
    /// The name of a game's lock, which is the same by whatever path the shelf is reached.
    [[nodiscard]] std::string lock_name(int id) const;

    Path folder_;
};

/// A saved game and its number.
template <class Record>
struct Numbered {
    int id;
    Record record;
};

/// The game with this number, as `read` decodes it. Nothing if there is none or, with a warning, it cannot be read.
template <class Record>
[[nodiscard]] std::optional<Record> read_game(const DataDir& dir, const GameShelf& shelf, int id,
                                              Record (*read)(const ShelvedGame&)) {
    std::optional<Record> record;
    dir.attempt([&] {
        if (const auto saved = shelf.find(id)) record = read(*saved);
    });
    return record;
}

/// The numbers in the names of a folder's `N.json` files, in no order.
[[nodiscard]] std::vector<int> numbers_in(const Path& folder);

}  // namespace sobremesa::storage
