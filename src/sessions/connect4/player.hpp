// All that a Conecta 4 player has in a data directory: board size, level, results and games.
// And the ranking of all the players.
#pragma once

#include <optional>
#include <vector>

#include "sessions/connect4/session.hpp"
#include "sessions/history.hpp"
#include "storage/connect4/ranking.hpp"
#include "storage/connect4/result_ledger.hpp"

namespace sobremesa::sessions {

using Connect4Entry = Numbered<storage::Connect4Record>;

/// How a new game is set up.
struct Connect4Setup {
    int level = storage::default_level;  ///< The rival's, or `storage::person`.
    bool rival_begins = false;
    std::uint64_t seed = 0;
    bool tutor = false;
    /// The position to play on from, as practice. Without one, the game begins on an empty board.
    std::optional<storage::Replay> start;
    std::optional<connect4::Size> size;  ///< Of that empty board, if it is not the player's.
    std::string rival{};                 ///< The name of the person who plays O.
    std::optional<int> rating;           ///< The rival's, in place of a level.
    bool adaptive = false;               ///< In place of either: the rival is the one who fits the player's rating.
};

/// How a player has been doing.
struct Connect4Progress {
    int level = 0;                  ///< The level of the latest finished game against the computer.
    std::optional<Trend> score;     ///< Against that level, from -1 to 1.
    std::optional<Trend> mistakes;  ///< In reviewed games.
};

/// One nick. Its files are read afresh on every call, since other copies of the program and people change them.
class Connect4Player {
public:
    /// The player with this nick, in any spelling, or with the one that it was changed to. It changes no file, except
    /// to count games that a crash left pending.
    Connect4Player(storage::DataDir dir, const storage::Nick& nick);

    /// The nick as the player's files spell it.
    [[nodiscard]] const storage::Nick& nick() const { return found_.nick(); }
    /// The data directory.
    [[nodiscard]] const storage::DataDir& dir() const { return dir_; }
    /// The folder of the player's saved games and notebook.
    [[nodiscard]] Path folder() const { return private_folder(dir_, nick()); }

    /// Writes the configuration file of a new player. A folder that cannot be written gets a warning.
    void log_in() const;
    /// The board of the next games. Throws a Failure if the player's configuration does not say which.
    [[nodiscard]] connect4::Size board_size() const;
    /// Changes it. Throws a Failure if no game can be won on it, or if it cannot be stored.
    void set_board_size(connect4::Size size) const;
    /// The computer's level in the next games.
    [[nodiscard]] int level() const;
    /// Changes it. Returns false, after a warning, if it cannot be stored.
    [[nodiscard]] bool set_level(int level) const;

    /// The ranked results.
    [[nodiscard]] storage::Standing standing() const;
    /// The results of practice games, by the rival's level.
    [[nodiscard]] storage::PracticeTotals practice_results() const;
    /// The games that make up the player's rating.
    [[nodiscard]] storage::RatedGames rated_games() const;
    /// The saved game with this number, or else the one in the last game's file. Throws a Failure if there is none.
    [[nodiscard]] storage::Replay game_or_last(std::optional<int> id) const;

    /// The saved games, newest first.
    [[nodiscard]] std::vector<Connect4Entry> history(HistoryPage page = {}) const;
    /// The unfinished games, newest first.
    [[nodiscard]] std::vector<Connect4Entry> unfinished() const;
    /// The number of the saved game that ended last, if any has.
    [[nodiscard]] std::optional<int> last_finished() const { return shelf().last_finished(); }
    /// The trends over these games, which come newest first.
    [[nodiscard]] Connect4Progress progress(const std::vector<Connect4Entry>& games) const;

    /// A new game. Throws a Failure if it could not be saved, or would begin after its end.
    [[nodiscard]] Connect4Session new_game(const Connect4Setup& setup) const;
    /// A new practice game that starts after the first `moves` of another. Throws a Failure if that game ends by then.
    [[nodiscard]] Connect4Session play_on(const storage::Connect4Record& source, int moves, std::uint64_t seed) const;
    /// `setup` on the board of a saved game, and from its starting position if it was itself played on from one.
    /// After a rival with a rating, it keeps that kind of rival, unless `setup` asks for another such.
    [[nodiscard]] Connect4Setup as_rematch_of(int id, Connect4Setup setup) const;
    /// A saved game, finished or not. Throws a Failure if there is none with that number, or it cannot be read.
    [[nodiscard]] Connect4Session open(int id) const { return open(shelf().get(id)); }
    /// The same, from its file.
    [[nodiscard]] Connect4Session open(const storage::ShelvedGame& saved) const;

private:
    /// The player's files as they are now.
    [[nodiscard]] storage::PlayerFiles files() const { return storage::PlayerFiles::of(dir_, nick()); }
    /// The same, as far as one kind goes. A large folder is slow to list, so files that are still where they were found
    /// are not looked for again.
    [[nodiscard]] storage::PlayerFiles files_for(storage::FileKind kind) const;
    /// The file of a kind, which need not exist.
    [[nodiscard]] Path file(storage::FileKind kind) const { return files_for(kind).file(kind); }
    /// The configured board, or else the largest: a text `.dat` is tried on it before the smallest that fits.
    [[nodiscard]] connect4::Size likely_board() const;
    /// The player's saved games.
    [[nodiscard]] storage::GameShelf shelf() const { return storage::GameShelf(folder()); }

    storage::DataDir dir_;
    storage::PlayerFiles found_;  ///< The files as they were at first.
};

/// Everyone who has a ranked result, best first. It changes no file, except to count games left pending.
[[nodiscard]] std::vector<storage::Standing> current_standings(const storage::DataDir& dir);

/// The same, and brings ranking.txt up to date if the folder can be written.
[[nodiscard]] std::vector<storage::Standing> refresh_ranking(const storage::DataDir& dir);

}  // namespace sobremesa::sessions
