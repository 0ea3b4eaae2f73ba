// Numbering, finding and moving saved games. A crash can leave a game in both folders: then `done` is the truth.
#include "players/game_shelf.hpp"

#include <algorithm>
#include <iterator>

#include "base/text.hpp"

namespace sobremesa::players {
namespace {

/// The numbers of the games in a folder, highest first.
std::vector<int> ids_in(const Path& folder) {
    constexpr int highest_id = 1'000'000'000;
    std::vector<int> ids;
    for (const std::string& name : list_folder(folder)) {
        const int id = parse_natural(name.substr(0, name.find('.'))).value_or(0);
        if (id > 0 && id <= highest_id && name == std::to_string(id) + ".json") ids.push_back(id);
    }
    std::ranges::sort(ids, std::greater{});
    return ids;
}

}  // namespace

std::vector<int> GameShelf::all() const {
    const std::vector<int> open = ids_in(folder_ / "open");
    std::vector<int> ids;
    std::ranges::set_union(open, finished(), std::back_inserter(ids), std::greater{});
    return ids;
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
    std::error_code ignored;
    std::erase_if(ids, [&](int id) { return std::filesystem::exists(file_of(id, true), ignored); });
    return ids;
}

std::optional<ShelvedGame> GameShelf::find(int id) const {
    // Read in the order in which a game moves, so that one that ends meanwhile is not missed.
    std::optional<ShelvedGame> game;
    for (const bool is_finished : {false, true}) {
        const Path file = file_of(id, is_finished);
        if (auto text = read_file(file, max_file_bytes)) game = ShelvedGame{id, file, std::move(*text)};
    }
    return game;
}

ShelvedGame GameShelf::get(int id) const {
    auto game = find(id);
    if (!game) throw Failure("history.no_such_game", {{"id", id}});
    return std::move(*game);
}

std::optional<ShelvedGame> GameShelf::newer_than(const ShelvedGame& known) const {
    auto stored = find(known.id);
    if (stored && stored->text == known.text) return std::nullopt;
    return stored;
}

int GameShelf::id_for(const WriteAccess& /*access*/, const ShelvedGame& game) const {
    if (game.id != 0) return game.id;
    const std::vector<int> ids = all();
    return ids.empty() ? 1 : ids.front() + 1;
}

void GameShelf::store(const WriteAccess& access, ShelvedGame& game, std::string text, bool is_finished) const {
    const int id = id_for(access, game);
    const Path file = file_of(id, is_finished);
    make_folder(file.parent_path());
    write_file(file, text);
    game = {id, file, std::move(text)};
    remove_file(file_of(id, !is_finished));
}

void GameShelf::discard(const WriteAccess& /*access*/, int id) const { remove_file(file_of(id, false)); }

Path GameShelf::file_of(int id, bool is_finished) const {
    return folder_ / (is_finished ? "done" : "open") / (std::to_string(id) + ".json");
}

}  // namespace sobremesa::players
