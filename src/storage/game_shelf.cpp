// Numbering, finding and moving saved games. A game is written in its new place before it leaves the old one, so a
// crash can leave it in two: then `deleted` is the truth, and else `done`.
#include "storage/game_shelf.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "storage/seats_file.hpp"

namespace sobremesa::storage {
namespace {

/// The name of each Place's folder.
constexpr std::array place_names{"open", "done", "deleted"};

/// The numbers but for the `others`.
std::vector<int> without(std::vector<int> ids, std::vector<int> others) {
    std::ranges::sort(others);
    std::erase_if(ids, [&](int id) { return std::ranges::binary_search(others, id); });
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

std::vector<int> GameShelf::all() const {
    std::vector<int> ids = numbers_at(Place::open);
    std::ranges::copy(numbers_at(Place::done), std::back_inserter(ids));
    return newest_first(without(std::move(ids), deleted()));
}

std::vector<int> GameShelf::finished() const { return newest_first(without(numbers_at(Place::done), deleted())); }

std::optional<int> GameShelf::last_finished() const {
    const auto noted = parse_natural(trim(read_file(last_file(), max_json_bytes).value_or("")));
    if (noted && is_there(file_of(*noted, Place::done)) && find(*noted)) return noted;
    const std::vector<int> ids = finished();
    return ids.empty() ? std::nullopt : std::optional(ids.front());
}

std::vector<int> GameShelf::unfinished() const {
    constexpr std::size_t most_looked_up = 200;  // More are told apart sooner by listing the other folders.
    std::vector<int> ids = numbers_at(Place::open);
    if (ids.size() > most_looked_up)
        return newest_first(without(without(std::move(ids), numbers_at(Place::done)), deleted()));
    std::erase_if(ids,
                  [&](int id) { return is_there(file_of(id, Place::done)) || is_there(file_of(id, Place::deleted)); });
    return newest_first(std::move(ids));
}

int GameShelf::highest_number() const {
    int highest = 0;
    for (const Place place : {Place::open, Place::done, Place::deleted}) {
        for (const int taken : numbers_at(place)) highest = std::max(highest, taken);
    }
    return highest;
}

std::vector<int> GameShelf::deleted() const { return numbers_at(Place::deleted); }

std::optional<ShelvedGame> GameShelf::find(int id) const {
    if (is_there(file_of(id, Place::deleted))) return std::nullopt;
    // A game may end or be undone meanwhile, and then a second look at the first folder finds it.
    for (const Place place : {Place::done, Place::open, Place::done}) {
        const Path file = file_of(id, place);
        if (auto text = read_file(file, max_json_bytes)) return ShelvedGame{id, file, std::move(*text)};
    }
    return std::nullopt;
}

ShelvedGame GameShelf::get(int id) const {
    if (auto game = find(id)) return std::move(*game);
    if (is_there(file_of(id, Place::deleted))) throw GameGone(id);
    throw Failure("history.no_such_game", {{"id", id}});
}

Path GameShelf::file_of(int id, Place place) const {
    return folder_ / place_names.at(static_cast<std::size_t>(place)) / (std::to_string(id) + ".json");
}

std::optional<ShelvedGame> GameShelf::save(const DataDir& dir, ShelvedGame& game, std::string text, bool is_finished,
                                           const BeforeFinishing& before_finishing) const {
    // Numbering must see every game, so only saves that leave a game in its folder go on side by side.
    std::optional<WriteAccess> directory;
    if (game.id == 0 || is_finished || game.file.parent_path().filename() == "done") directory.emplace(dir);
    const int id = game.id != 0 ? game.id : highest_number() + 1;
    const PartAccess access(dir, lock_name(id));
    if (auto stored = find(id)) {
        if (stored->text != game.text) return stored;
        if (stored->text == text) return std::nullopt;  // An attempt that failed late had stored it.
    } else if (is_there(file_of(id, Place::deleted))) {
        throw GameGone(id);
    }
    const Place place = is_finished ? Place::done : Place::open;
    if (is_finished && before_finishing) before_finishing(*directory, id);
    if (is_finished) note_last_finished(*directory, id);
    make_folder(file_of(id, place).parent_path());
    write_file(file_of(id, place), text);
    game = {id, file_of(id, place), std::move(text)};
    remove_file(file_of(id, is_finished ? Place::open : Place::done));
    return std::nullopt;
}

bool GameShelf::replace(const DataDir& dir, const WriteAccess& /*access*/, const ShelvedGame& game,
                        std::string_view text, Place place) const {
    const PartAccess access(dir, lock_name(game.id));
    if (const auto stored = find(game.id); stored && stored->text != game.text) return false;
    make_folder(file_of(game.id, place).parent_path());
    write_file(file_of(game.id, place), text);
    for (const Place other : {Place::open, Place::done, Place::deleted}) {
        if (other != place) remove_file(file_of(game.id, other));
    }
    if (place == Place::deleted) remove_file(seats_file(folder_, game.id));
    return true;
}

void GameShelf::note_last_finished(const WriteAccess& /*access*/, int id) const {
    make_folder(folder_);
    write_file(last_file(), std::to_string(id) + '\n');
}

void GameShelf::note_order(const WriteAccess& /*access*/, const std::vector<int>& ids) const {
    if (std::ranges::is_sorted(ids)) {
        remove_file(order_file());
        return;
    }
    const std::string text = fmt::format("{}\n", fmt::join(ids, " "));
    if (read_file(order_file(), max_file_bytes) != text) write_file(order_file(), text);
}

std::vector<int> GameShelf::numbers_at(Place place) const { return numbers_in(file_of(0, place).parent_path()); }

std::vector<int> GameShelf::newest_first(std::vector<int> ids) const {
    std::ranges::sort(ids, std::greater{});
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    const std::string noted = ids.size() > 1 ? read_file(order_file(), max_file_bytes).value_or("") : "";
    const std::vector<std::string_view> words = split(noted, " \r\n");
    if (words.empty()) return ids;
    // Games that began after the order was noted come first.
    std::vector<int> ordered;
    std::vector<bool> is_noted(ids.size());
    for (const std::string_view word : std::views::reverse(words)) {
        const int id = parse_natural(word).value_or(0);
        const auto found = std::ranges::lower_bound(ids, id, std::greater{});
        if (found == ids.end() || *found != id || is_noted[found - ids.begin()]) continue;
        is_noted[found - ids.begin()] = true;
        ordered.push_back(id);
    }
    std::vector<int> all;
    for (std::size_t index = 0; index < ids.size(); ++index) {
        if (!is_noted[index]) all.push_back(ids[index]);
    }
    all.insert(all.end(), ordered.begin(), ordered.end());
    return all;
}

std::string GameShelf::lock_name(int id) const { return folder_.filename().string() + std::to_string(id); }

}  // namespace sobremesa::storage
