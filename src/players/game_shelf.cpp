// Numbering, finding and moving saved games. A crash can leave a game in both folders: then `done` is the truth.
#include "players/game_shelf.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace sobremesa::players {
namespace {

/// Adds the numbers of the games in a folder.
void add_ids(std::vector<int>& ids, const Path& folder) {
    constexpr int highest_id = 1'000'000'000;
    constexpr std::string_view ending = ".json";
    for_each_name(folder, [&](std::string_view name) {
        if (!name.ends_with(ending) || name.starts_with('0')) return;
        const auto id = parse_natural(name.substr(0, name.size() - ending.size()));
        if (id && *id <= highest_id) ids.push_back(*id);
    });
}

/// The numbers of the games in a folder, highest first.
std::vector<int> ids_in(const Path& folder) {
    std::vector<int> ids;
    add_ids(ids, folder);
    std::ranges::sort(ids, std::greater{});
    return ids;
}

}  // namespace

std::vector<int> GameShelf::all(HistoryPage page) const {
    std::vector<int> ids;
    for (const char* folder : {"open", "done"}) add_ids(ids, folder_ / folder);
    std::erase_if(ids, [&](int id) { return id >= page.before; });
    // Only the page is sorted, with room for each game to be in both folders.
    std::vector<int> newest(std::min(ids.size(), 2 * static_cast<std::size_t>(page.count)));
    std::ranges::partial_sort_copy(ids, newest, std::greater{});
    newest.erase(std::ranges::unique(newest).begin(), newest.end());
    if (std::ssize(newest) > page.count) newest.resize(page.count);
    return newest;
}

std::vector<int> GameShelf::finished() const { return ids_in(folder_ / "done"); }

std::optional<int> GameShelf::last_finished() const {
    const std::vector<int> ids = finished();
    if (ids.empty()) return std::nullopt;
    std::error_code ignored;
    return std::ranges::max(ids, {},
                            [&](int id) { return std::filesystem::last_write_time(file_of(id, true), ignored); });
}

std::vector<int> GameShelf::unfinished() const {
    std::vector<int> ids = ids_in(folder_ / "open");
    std::erase_if(ids, [&](int id) { return is_there(file_of(id, true)); });
    return ids;
}

std::optional<ShelvedGame> GameShelf::find(int id) const {
    // Read in the order in which a game moves, so that one that ends meanwhile is not missed.
    std::optional<ShelvedGame> game;
    for (const bool is_finished : {false, true}) {
        const Path file = file_of(id, is_finished);
        if (auto text = read_file(file, max_json_bytes)) game = ShelvedGame{id, file, std::move(*text)};
    }
    return game;
}

ShelvedGame GameShelf::get(int id) const {
    auto game = find(id);
    if (!game) throw Failure("history.no_such_game", {{"id", id}});
    return std::move(*game);
}

std::optional<ShelvedGame> GameShelf::save(const DataDir& dir, ShelvedGame& game, std::string text, bool is_finished,
                                           const BeforeFinishing& before_finishing) const {
    // Only a game's first and last saves concern other games, so all the others go on side by side.
    std::optional<WriteAccess> directory;
    if (game.id == 0 || is_finished) directory.emplace(dir);
    int id = game.id;
    if (id == 0) {
        const std::vector<int> newest = all({.count = 1});
        id = newest.empty() ? 1 : newest.front() + 1;
    }
    const PartAccess access(dir, lock_name(id));
    if (auto stored = find(id)) {
        if (stored->text != game.text) return stored;
        if (stored->text == text) return std::nullopt;  // An attempt that failed late had stored it.
    }
    if (is_finished && before_finishing) before_finishing(*directory, id);
    const Path file = file_of(id, is_finished);
    make_folder(file.parent_path());
    write_file(file, text);
    game = {id, file, std::move(text)};
    remove_file(file_of(id, !is_finished));
    return std::nullopt;
}

void GameShelf::discard(const DataDir& dir, const ShelvedGame& game) const {
    const PartAccess access(dir, lock_name(game.id));
    const auto stored = find(game.id);
    if (stored && stored->text == game.text) remove_file(file_of(game.id, false));
}

std::string GameShelf::lock_name(int id) const { return folder_.filename().string() + std::to_string(id); }

Path GameShelf::file_of(int id, bool is_finished) const {
    return folder_ / (is_finished ? "done" : "open") / (std::to_string(id) + ".json");
}

}  // namespace sobremesa::players
