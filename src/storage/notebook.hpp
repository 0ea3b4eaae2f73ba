// notebook.json, what the coach remembers: the chosen level and board, the mistakes of each reviewed game, and how the
// puzzles, the course and the rated games have gone.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "storage/data_dir.hpp"
#include "storage/levels.hpp"
#include "storage/puzzle_rating.hpp"
#include "storage/rated_games.hpp"
#include "storage/routine.hpp"

namespace sobremesa::storage {

/// A mistake to practise.
struct Lesson {
    int decision = 0;  ///< Which move or decision of its game, counted from 0.
    int player = 0;
    bool solved = false;
    int streak = 0;                   ///< How many times in a row it has been solved.
    std::optional<std::int64_t> due;  ///< When a solved one comes back, if it does, in seconds since 1970.
    std::optional<int> better;        ///< The move that the review preferred, where a number can say it.
    Stamp practised = 0;              ///< When `solved`, `streak` or `due` last changed.

    /// Takes what has been noted of the same mistake's practice.
    void take_practice(const Lesson& other) {
        *this = {decision, player, other.solved, other.streak, other.due, better, other.practised};
    }

    bool operator==(const Lesson&) const = default;
};

/// The names of some exercises, each after a day since 1970.
using DayNotes = std::set<std::pair<int, std::string>>;

/// Drops the notes of all but the latest day.
inline void keep_latest_day(DayNotes& notes) {
    if (!notes.empty()) notes.erase(notes.begin(), notes.lower_bound({notes.rbegin()->first, ""}));
}

/// The notebook that lies beside a shelf of games.
struct Notebook {
    int level = default_level;
    std::map<int, std::vector<Lesson>> lessons;  ///< By the game's number. A game is here once it has been reviewed.
    std::map<int, int> editions;                 ///< Which edition of the coach reviewed each of those games.
    PuzzleRecord puzzles;
    std::set<std::string> course;  ///< The names of the course's exercises that have been solved.
    DayNotes shown;                ///< The exercises whose solution has been shown.
    DayNotes repeated;             ///< Those in which the player has then repeated it.
    Stamp level_chosen = 0;
    /// The board that was last chosen, and when. The player's configuration is the truth, but cannot hold a time.
    std::string board;
    Stamp board_chosen = 0;
    /// By the person's name, which is empty in a notebook that is one person's.
    std::map<std::string, Routine> routines;
    RatedGames rated;

    bool operator==(const Notebook&) const = default;
};

/// The notebook in `folder`. If it is missing, an empty one; if it cannot be read, the same with a warning.
[[nodiscard]] Notebook read_notebook(const DataDir& dir, const Path& folder);

/// Changes the stored notebook, and returns whether it could. A damaged one is backed up and begun anew.
bool update_notebook(const DataDir& dir, const Path& folder, const std::function<void(Notebook&)>& change);

/// The same for whoever has the directory's lock already. It throws a Failure if it cannot, and returns whether
/// anything has changed.
bool change_notebook(const DataDir& dir, const WriteAccess& access, const Path& folder,
                     const std::function<void(Notebook&)>& change);

/// The notebook's file in `folder`.
[[nodiscard]] Path notebook_file(const Path& folder);

}  // namespace sobremesa::storage
