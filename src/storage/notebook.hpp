// notebook.json, what the coach remembers: the chosen level, the mistakes of each reviewed game, and how the puzzles
// and the course have gone.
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

namespace sobremesa::storage {

/// The rating of a player who has tried no puzzle.
inline constexpr int first_rating = 1000;

/// A mistake to practise.
struct Lesson {
    int decision = 0;  ///< Which move or decision of its game, counted from 0.
    int player = 0;
    bool solved = false;
    int streak = 0;                   ///< How many times in a row it has been solved.
    std::optional<std::int64_t> due;  ///< When a solved one comes back, if it does, in seconds since 1970.
    std::optional<int> better;        ///< In Conecta 4, the column that the review preferred.

    bool operator==(const Lesson&) const = default;
};

/// The notebook of one Conecta 4 player, or of all Generala tables.
struct Notebook {
    int level = default_level;
    std::map<int, std::vector<Lesson>> lessons;  ///< By the game's number. A game is here once it has been reviewed.
    std::map<int, int> editions;                 ///< Which edition of the coach reviewed each of those games.
    int rating = first_rating;                   ///< At puzzles.
    std::vector<std::string> rated;              ///< The names of the latest puzzles that changed it, oldest first.
    std::set<std::string> course;                ///< The names of the course's exercises that have been solved.
};

/// The notebook in `folder`. If it is missing, an empty one; if it cannot be read, the same with a warning.
[[nodiscard]] Notebook read_notebook(const DataDir& dir, const Path& folder);

/// Changes the stored notebook, and returns whether it could. A damaged one is backed up and begun anew.
bool update_notebook(const DataDir& dir, const Path& folder, const std::function<void(Notebook&)>& change);

}  // namespace sobremesa::storage
