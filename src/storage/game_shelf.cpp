// Numbering, finding and moving saved games. A crash can leave a game in both folders: then `done` is the truth.
#include "storage/game_shelf.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "storage/seats_file.hpp"

namespace sobremesa::storage {
namespace {

/// The numbers of the games in some folders, once each, highest first.
std::vector<int> ids_in(std::initializer_list<Path> folders) {
    std::vector<int> ids;
    for (const Path& folder : folders) std::ranges::copy(numbers_in(folder), std::back_inserter(ids));
    std::ranges::sort(ids, std::greater{});
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

}  // namespace

std::vector<int> numbers_in(const Path& folder) {
    constexpr int highest_id = 1'000'000'000;
    constexpr std::string_view ending = ".json";
    std::vector<int> ids;
    for_each_name(folder, [&](std::string_view name) {
        if (!name.ends_with(ending) || name.starts_with('0')) return;
        const auto id = parse_natural(name.substr(0, name.size() - ending.size()));
        if (id && *id <= highest_id) ids.push_back(*id);
    });
    return ids;
}

std::vector<int> GameShelf::all() const { return ids_in({folder_ / "open", folder_ / "done"}); }

std::vector<int> GameShelf::finished() const { return ids_in({folder_ / "done"}); }

std::optional<int> GameShelf::last_finished() const {
    const auto noted = parse_natural(trim(read_file(last_file(), max_json_bytes).value_or("")));
    if (noted && is_there(file_of(*noted, true))) return noted;
    const std::vector<int> ids = finished();
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

std::vector<int> GameShelf::unfinished() const {
    std::vector<int> ids = ids_in({folder_ / "open"});
    std::erase_if(ids, [&](int id) { return is_there(file_of(id, true)); });
    return ids;
}

std::optional<ShelvedGame> GameShelf::find(int id) const {
    // A game may end or be undone meanwhile. It is written in its new folder before it leaves the old one, so a second
    // look at the first folder finds it.
    for (const bool is_finished : {true, false, true}) {
        const Path file = file_of(id, is_finished);
        if (auto text = read_file(file, max_json_bytes)) return ShelvedGame{id, file, std::move(*text)};
    }
    return std::nullopt;
}

ShelvedGame GameShelf::get(int id) const {
    auto game = find(id);
    if (!game) throw Failure("history.no_such_game", {{"id", id}});
    return std::move(*game);
}

std::optional<ShelvedGame> GameShelf::save(const DataDir& dir, ShelvedGame& game, std::string text, bool is_finished,
                                           const BeforeFinishing& before_finishing) const {
    // Numbering must see every game, so only saves that leave a game in its folder go on side by side.
    std::optional<WriteAccess> directory;
    if (game.id == 0 || is_finished || game.file.parent_path().filename() == "done") directory.emplace(dir);
    int id = game.id;
    if (id == 0) {
        for (const char* part : {"open", "done"}) {
            for (const int taken : numbers_in(folder_ / part)) id = std::max(id, taken);
        }
        ++id;
    }
    const PartAccess access(dir, lock_name(id));
    if (auto stored = find(id)) {
        if (stored->text != game.text) return stored;
        if (stored->text == text) return std::nullopt;  // An attempt that failed late had stored it.
    }
    if (is_finished && before_finishing) before_finishing(*directory, id);
    const Path file = file_of(id, is_finished);
    make_folder(file.parent_path());
    if (is_finished) write_file(last_file(), std::to_string(id) + '\n');
    write_file(file, text);
    game = {id, file, std::move(text)};
    remove_file(file_of(id, !is_finished));
    return std::nullopt;
}

bool GameShelf::discard(const DataDir& dir, const ShelvedGame& game) const {
    const PartAccess access(dir, lock_name(game.id));
    const auto stored = find(game.id);
    if (!stored || stored->text != game.text) return false;
    // The next new game may take this number, and must not find its seats.
    for (const Path& file : {seats_file(folder_, game.id), file_of(game.id, false), file_of(game.id, true)}) {
        remove_file(file);
    }
    return true;
}

std::string GameShelf::lock_name(int id) const { return folder_.filename().string() + std::to_string(id); }

Path GameShelf::file_of(int id, bool is_finished) const {
    return folder_ / (is_finished ? "done" : "open") / (std::to_string(id) + ".json");
}

}  // namespace sobremesa::storage
