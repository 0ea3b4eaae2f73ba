// Pairing each of their games with one of ours at most, and storing those that prevail.
#include "storage/merge/shelf_merge.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>
#include <utility>

#include "storage/shelf_walk.hpp"

namespace sobremesa::storage {
namespace {

/// What a review has found, by which two reviews of one game are ordered.
auto findings_of(const Notebook& notebook, int game) {
    std::vector<std::tuple<int, int, std::optional<int>>> mistakes;
    for (const Lesson& lesson : notebook.lessons.at(game))
        mistakes.emplace_back(lesson.decision, lesson.player, lesson.better);
    return std::pair(notebook.editions.at(game), mistakes);
}

/// Adds what they have noted of a game, which has a number in each notebook.
void merge_lessons(Notebook& ours, int game, const Notebook& theirs, int their_game) {
    const auto practice = [](const Lesson& each) {
        return std::tuple(each.practised, each.solved, each.streak, each.due);
    };
    std::vector<Lesson> others = theirs.lessons.at(their_game);
    if (!ours.lessons.contains(game) || findings_of(theirs, their_game) > findings_of(ours, game)) {
        std::swap(ours.lessons[game], others);
        ours.editions[game] = theirs.editions.at(their_game);
    }
    for (Lesson& lesson : ours.lessons.at(game)) {
        const auto other = std::ranges::find(others, lesson.decision, &Lesson::decision);
        if (other != others.end() && practice(*other) > practice(lesson)) lesson.take_practice(*other);
    }
}

/// The games of a shelf, by their numbers. One that cannot be read is a warning.
ShelfContent content_of(const DataDir& dir, const GameShelf& shelf, const CopyReader& read) {
    ShelfContent content;
    std::vector<int> ids = shelf.all();
    std::ranges::sort(ids);
    content.games.reserve(ids.size());
    content.is_whole =
        for_each_game(dir, shelf, ids, [&](const ShelvedGame& saved) { content.games.push_back(read(saved)); });
    for (const int id : shelf.deleted()) {
        dir.attempt([&] {
            const Path file = shelf.file_of(id, Place::deleted);
            GameCopy remains = copy_of_remains({id, file, read_file(file, max_json_bytes).value_or("")});
            if (!remains.identity.id.empty()) content.games.push_back(std::move(remains));
        });
    }
    std::ranges::sort(content.games, {}, [](const GameCopy& game) { return game.saved.id; });
    return content;
}

/// The same for our shelf. A game with the text that one of `theirs` has, or would be stored with, is not decoded
/// again.
ShelfContent content_beside(const ShelfContent& theirs, const DataDir& dir, const GameShelf& shelf,
                            const CopyReader& read) {
    std::unordered_map<std::string_view, const GameCopy*> known;
    for (const GameCopy& game : theirs.games) {
        if (game.place == Place::deleted) continue;
        known.emplace(game.saved.text, &game);
        known.emplace(game.text, &game);
    }
    return content_of(dir, shelf, [&](const ShelvedGame& saved) {
        const auto same = known.find(saved.text);
        if (same == known.end()) return read(saved);
        GameCopy copy = *same->second;
        copy.is_respelled = copy.is_respelled && saved.text != copy.text;
        copy.saved = saved;
        return copy;
    });
}

/// For each of their games that we have too, its place among ours. Where several share an id, the most alike pair
/// first.
std::map<std::size_t, std::size_t> pair_up(const std::vector<GameCopy>& ours, const std::vector<GameCopy>& theirs) {
    std::map<std::size_t, std::size_t> pairs;
    std::multimap<std::string_view, std::size_t> by_text;
    for (std::size_t own = 0; own < ours.size(); ++own) by_text.emplace(ours[own].text, own);
    for (std::size_t other = 0; other < theirs.size(); ++other) {
        const auto same = by_text.lower_bound(theirs[other].text);
        if (same != by_text.end() && same->first == theirs[other].text) pairs[other] = by_text.extract(same).mapped();
    }
    std::multimap<std::string_view, std::size_t> by_id;
    for (const auto& [text, own] : by_text) by_id.emplace(ours[own].identity.id, own);
    std::vector<std::tuple<bool, std::ptrdiff_t, std::size_t, std::size_t>> candidates;
    for (std::size_t other = 0; other < theirs.size(); ++other) {
        if (pairs.contains(other)) continue;
        for (auto [each, end] = by_id.equal_range(theirs[other].identity.id); each != end; ++each) {
            const GameCopy& own = ours[each->second];
            if (!are_one_game(own, theirs[other])) continue;
            const auto shared =
                static_cast<std::ptrdiff_t>(shared_moves(own.beginning.moves, theirs[other].beginning.moves));
            candidates.emplace_back(own.beginning != theirs[other].beginning, -shared, other, each->second);
        }
    }
    std::ranges::sort(candidates);
    std::vector<bool> is_paired(ours.size());
    for (const auto& [differ, unshared, other, own] : candidates) {
        if (!is_paired[own] && pairs.try_emplace(other, own).second) is_paired[own] = true;
    }
    return pairs;
}

/// Whether what the coach noted of one copy holds for the other.
bool has_same_review(const GameCopy& a, const GameCopy& b) {
    return a.place == Place::done && b.place == Place::done && a.identity.chapter == b.identity.chapter &&
           a.moves == b.moves;
}

/// The merge of two shelves.
class ShelfMerger {
public:
    /// Reads our shelf, and takes the content of theirs.
    ShelfMerger(const Merging& merging, const WriteAccess& access, const Path& folder, ShelfContent theirs,
                const CopyReader& read)
        : merging_(merging), access_(access), shelf_(folder), highest_(shelf_.highest_number()) {
        result_.ours = content_beside(theirs, merging.ours, shelf_, read);
        result_.theirs = std::move(theirs);
        result_.games.reserve(result_.ours.games.size() + result_.theirs.games.size());
        result_.games = result_.ours.games;
    }

    /// Stores each of their games that is new or prevails, and ours whose names have changed.
    void merge_games() {
        const std::vector<GameCopy>& theirs = result_.theirs.games;
        const std::map<std::size_t, std::size_t> pairs = pair_up(result_.ours.games, theirs);
        for (std::size_t other = 0; other < theirs.size(); ++other) {
            merging_.advance();
            merging_.ours.attempt([&] {
                const GameCopy& kept =
                    pairs.contains(other) ? meet(result_.games[pairs.at(other)], theirs[other]) : add(theirs[other]);
                const int from = theirs[other].saved.id;
                if (has_same_review(kept, theirs[other])) notes_.theirs[from] = kept.saved.id;
                if (kept.place != Place::deleted) result_.numbers[from] = kept.saved.id;
                if (kept.place != Place::deleted && from != kept.saved.id)
                    merging_.merged.renumbered.push_back({shelf_.folder(), from, kept.saved.id});
            });
        }
        for (GameCopy& game : result_.games) {
            if (game.is_respelled) merging_.ours.attempt([&] { store(game, game); });
        }
    }

    /// Notes the order in which the games began, and the later of the two shelves' last finished games.
    void merge_order(std::optional<int> our_last, std::optional<int> their_last) {
        std::vector<const GameCopy*> games;
        for (const GameCopy& game : result_.games) {
            if (game.place != Place::deleted) games.push_back(&game);
        }
        std::ranges::sort(games, [](const GameCopy* a, const GameCopy* b) { return began_before(*a, *b); });
        std::vector<int> ids;
        const GameCopy* last = nullptr;
        for (const GameCopy* game : games) {
            const int id = ids.emplace_back(game->saved.id);
            const bool was_theirs =
                their_last && result_.numbers.contains(*their_last) && result_.numbers.at(*their_last) == id;
            if (game->place == Place::done && (id == our_last || was_theirs)) last = game;
        }
        shelf_.note_order(access_, ids);
        if (last == nullptr || (last->saved.id == our_last && !notes_.outdated.contains(*our_last))) return;
        shelf_.note_last_finished(access_, last->saved.id);
        result_.new_last = last->saved.id;
    }

    /// Adds their notebook to ours.
    void merge_notebook(const Notebook& theirs) const {
        const auto merge = [&](Notebook& ours) { merge_notebooks(ours, theirs, notes_); };
        if (change_notebook(merging_.ours, access_, shelf_.folder(), merge)) ++merging_.merged.notebooks;
    }

    /// What has come of it.
    [[nodiscard]] MergedShelf take_result() { return std::move(result_); }

private:
    /// Stores a game that is new here, under its own number if no game of ours has had that or a higher one.
    const GameCopy& add(const GameCopy& theirs) {
        const int id = highest_ = std::max(highest_ + 1, theirs.saved.id);
        // Numbers are given under the lock that we hold, so nobody has a game here to compare with or wait for.
        ShelvedGame saved{id, shelf_.file_of(id, theirs.place), theirs.text};
        if (std::exchange(last_place_, theirs.place) != theirs.place) make_folder(saved.file.parent_path());
        write_file(saved.file, saved.text);
        result_.has_changed = true;
        notes_.outdated.insert(id);
        if (theirs.place != Place::deleted) ++merging_.merged.games_added;
        GameCopy& added = result_.games.emplace_back(theirs);
        added.saved = std::move(saved);
        added.is_respelled = false;
        return added;
    }

    /// Stores their copy in the place of our `own`, if it prevails. The loser is backed up if it has other moves.
    const GameCopy& meet(GameCopy& own, const GameCopy& theirs) {
        Merged& merged = merging_.merged;
        const bool is_live = own.place != Place::deleted;
        if (!prevails(theirs, own)) {
            if (!is_live && theirs.place != Place::deleted) ++merged.games_left_out;
            const bool is_news =
                has_other_moves(theirs, own) && merging_.ours.quiet().back_up("game.json", theirs.text);
            if (is_news && is_live) ++merged.games_kept;
            return own;
        }
        if (has_other_moves(own, theirs)) {
            merging_.ours.quiet().back_up("game.json", own.text);
            ++merged.games_backed_up;
        }
        if (!has_same_review(own, theirs)) notes_.outdated.insert(own.saved.id);
        store(own, theirs);
        if (theirs.place == Place::deleted) {
            merged.games_deleted += is_live ? 1 : 0;
        } else {
            ++(is_live ? merged.games_changed : merged.games_added);
        }
        return own;
    }

    /// Writes `copy` in the place of our `own`. Throws a Failure if somebody has just moved in that.
    void store(GameCopy& own, GameCopy copy) {
        const int id = own.saved.id;
        if (!shelf_.replace(merging_.ours, access_, own.saved, copy.text, copy.place))
            throw Failure("merge.in_play", {{"id", id}});
        copy.saved = {id, shelf_.file_of(id, copy.place), copy.text};
        copy.is_respelled = false;
        own = std::move(copy);
        result_.has_changed = true;
    }

    const Merging& merging_;
    const WriteAccess& access_;
    GameShelf shelf_;
    int highest_;
    std::optional<Place> last_place_;  ///< That of the last game added, whose folder has been made.
    MergedShelf result_;
    ReviewedGames notes_;
};

}  // namespace

// The later review says which a game's mistakes are, and the later practice how each of them stands.
void merge_notebooks(Notebook& ours, const Notebook& theirs, const ReviewedGames& games) {
    // With no time to go by, a level that somebody has chosen comes before the default.
    const auto choice = [](const Notebook& each) {
        return std::tuple(each.level_chosen, each.level != default_level, each.level);
    };
    if (choice(theirs) > choice(ours))
        std::tie(ours.level, ours.level_chosen) = std::tie(theirs.level, theirs.level_chosen);
    ours.rated.merge(theirs.rated);
    ours.puzzles.merge(theirs.puzzles);
    for (const auto& [name, routine] : theirs.routines) ours.routines[name].merge(routine);
    ours.course.insert(theirs.course.begin(), theirs.course.end());
    for (const auto notes : {&Notebook::shown, &Notebook::repeated}) {
        // A mistake is named by its game's number, which means another game here.
        const auto is_of_course = [](const auto& note) { return note.second.starts_with("course/"); };
        std::ranges::copy_if(theirs.*notes, std::inserter(ours.*notes, (ours.*notes).end()), is_of_course);
        keep_latest_day(ours.*notes);
    }
    for (const int game : games.outdated) ours.lessons.erase(game);
    for (const auto& [their_game, game] : games.theirs) {
        if (theirs.lessons.contains(their_game)) merge_lessons(ours, game, theirs, their_game);
    }
}

MergedShelf merge_shelves(const Merging& merging, const WriteAccess& access, const Path& folder,
                          const std::optional<Path>& their_folder, const CopyReader& read) {
    const std::optional<GameShelf> theirs = their_folder ? std::optional(GameShelf(*their_folder)) : std::nullopt;
    const std::optional<int> our_last = GameShelf(folder).last_finished();
    const auto read_theirs = [&](const ShelvedGame& saved) {
        merging.advance();
        return read(saved);
    };
    ShelfMerger merger(merging, access, folder,
                       theirs ? content_of(merging.theirs, *theirs, read_theirs) : ShelfContent(), read);
    merger.merge_games();
    if (!theirs) return merger.take_result();
    merging.ours.attempt([&] { merger.merge_order(our_last, theirs->last_finished()); });
    merging.ours.attempt([&] { merger.merge_notebook(read_notebook(merging.theirs, theirs->folder())); });
    return merger.take_result();
}

}  // namespace sobremesa::storage
