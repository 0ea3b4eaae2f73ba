// notebook.json, what the coach remembers: the chosen level, and the mistakes of each reviewed game.
#pragma once

#include <functional>
#include <map>
#include <vector>

#include "storage/data_dir.hpp"
#include "storage/levels.hpp"

namespace sobremesa::storage {

/// A mistake to practise.
struct Lesson {
    int decision = 0;  ///< Which move or decision of its game, counted from 0.
    int player = 0;
    bool solved = false;
};

/// The notebook of one Conecta 4 player, or of all Generala tables.
struct Notebook {
    int level = default_level;
    std::map<int, std::vector<Lesson>> lessons;  ///< By the game's number. A game is here once it has been reviewed.
};

/// The notebook in `folder`. If it is missing, an empty one; if it cannot be read, the same with a warning.
[[nodiscard]] Notebook read_notebook(const DataDir& dir, const Path& folder);

/// Changes the stored notebook, and returns whether it could. A damaged one is backed up and begun anew.
bool update_notebook(const DataDir& dir, const Path& folder, const std::function<void(Notebook&)>& change);

}  // namespace sobremesa::storage
