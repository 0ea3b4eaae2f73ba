// Pairing each of their games with one of ours at most, since a fixed seed makes different games look alike.
#include "storage/shelf_merge.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <tuple>

#include "base/encoding.hpp"
#include "storage/json.hpp"
#include "storage/notebook_merge.hpp"

namespace sobremesa::storage {
namespace {

/// A saved game, as far as it takes to recognise it.
struct Copy {
    ShelvedGame saved;
    bool is_over = false;
    std::string origin;  ///< When it started, and its seed.
    std::string moves;   ///< As JSON that is left open, so that an earlier copy's is the start of a later one's.
    bool is_paired = false;
};

/// The games in a folder that can be read, oldest first.
std::vector<Copy> copies_in(const DataDir& dir, const Path& folder, const IsOver& is_over) {
    const GameShelf shelf(folder);
    const std::vector<int> ids = shelf.all();
    std::vector<Copy> copies;
    for (const int id : std::views::reverse(ids)) {
        dir.attempt([&] {
            Copy copy{shelf.get(id)};
            copy.is_over = is_over(copy.saved);
            const Json fields = parse_json(decode_text(copy.saved.text));
            copy.origin = to_line(fields.at("started")) + to_line(fields.at("seed"));
            copy.moves = to_line(fields.at("moves"));
            copy.moves.pop_back();
            copies.push_back(std::move(copy));
        });
    }
    return copies;
}

/// Whether two copies with one origin stand at the same point.
bool is_level_with(const Copy& a, const Copy& b) { return a.moves == b.moves && a.is_over == b.is_over; }

/// Whether `later` is what `earlier` became, or may yet become.
bool leads_to(const Copy& earlier, const Copy& later) {
    return !earlier.is_over && later.moves.starts_with(earlier.moves);
}

/// Our games, to be found by their origin.
using ByOrigin = std::multimap<std::string, Copy>;

/// Pairs their game with one of ours that is free and that `fits`, and returns ours.
template <class Fits>
Copy* pair_up(ByOrigin& ours, Copy& theirs, Fits fits) {
    for (auto [each, end] = ours.equal_range(theirs.origin); each != end && !theirs.is_paired; ++each) {
        Copy& own = each->second;
        if (own.is_paired || !fits(own)) continue;
        own.is_paired = theirs.is_paired = true;
        return &own;
    }
    return nullptr;
}

/// Adds their notebook to ours. With no earlier copy to tell what is new in it, its level is taken if these are our
/// first games, and its rating if we have none.
void merge_notebooks(const DataDir& dir, const Shelves& shelves, const MergedShelf& merged, bool is_first) {
    const Notebook theirs = read_notebook(dir, shelves.theirs);
    const Notebook before = shelves.before ? read_notebook(dir, *shelves.before) : Notebook{};
    update_notebook(dir, shelves.ours, [&](Notebook& notebook) {
        if (shelves.before) {
            repeat_changes(notebook, theirs, before);
        } else {
            if (is_first) notebook.level = theirs.level;
            if (notebook.rated.empty())
                std::tie(notebook.rating, notebook.rated) = std::tie(theirs.rating, theirs.rated);
        }
        notebook.course.insert(theirs.course.begin(), theirs.course.end());
        // What was noted under the number of a game just stored was about another.
        for (const ShelvedGame& game : merged.stored) {
            notebook.lessons.erase(game.id);
            notebook.editions.erase(game.id);
        }
        for (const auto& [their_id, id] : merged.numbers) merge_lessons(notebook, id, theirs, their_id, before);
    });
}

}  // namespace

MergedShelf merge_shelves(const DataDir& dir, const Shelves& shelves, const IsOver& is_over) {
    const GameShelf shelf(shelves.ours);
    const std::vector<int> ids = shelf.all();
    int highest = ids.empty() ? 0 : ids.front();
    ByOrigin ours;
    for (const Copy& own : copies_in(dir, shelves.ours, is_over)) ours.emplace(own.origin, own);
    std::vector<Copy> theirs = copies_in(dir, shelves.theirs, is_over);
    MergedShelf merged;
    for (const auto is_here : {is_level_with, leads_to}) {
        for (Copy& game : theirs) {
            const Copy* const same = pair_up(ours, game, [&](const Copy& own) { return is_here(game, own); });
            if (same != nullptr) merged.numbers[game.saved.id] = same->saved.id;
        }
    }

    std::vector<std::pair<const Copy*, ShelvedGame>> places;
    for (Copy& game : theirs) {
        if (game.is_paired) continue;
        const Copy* const behind = pair_up(ours, game, [&](const Copy& own) { return leads_to(own, game); });
        places.emplace_back(&game, behind != nullptr ? behind->saved : ShelvedGame{++highest});
    }
    // The game that ended last there is stored last, so that it is the last here too.
    const std::optional<int> last = GameShelf(shelves.theirs).last_finished();
    std::ranges::stable_partition(places, [&](const auto& place) { return place.first->saved.id != last; });
    for (auto& [game, saved] : places) {
        if (shelf.save(dir, saved, game->saved.text, game->is_over)) continue;
        merged.numbers[game->saved.id] = saved.id;
        merged.stored.push_back(std::move(saved));
    }
    if (!list_folder(shelves.theirs).empty()) merge_notebooks(dir, shelves, merged, ids.empty());
    return merged;
}

}  // namespace sobremesa::storage
