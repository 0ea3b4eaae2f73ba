// Finding a table by its name, and bringing its game from the disk.
#include "server/hall.hpp"

#include <fmt/format.h>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "server/limits.hpp"

namespace sobremesa::server {

Hall::Hall(const Settings& settings)
    : settings_(settings), adviser_(core_count(), {}, settings.dir.warn), seeds_(settings.seed.value_or(0)) {
    tick_later();
}

void Hall::tick_later() {
    const auto tick = [this] {
        for (const std::shared_ptr<Table>& each : tables()) each->tick();
        tick_later();
    };
    std::ignore = workers_.clock.post(tick, std::chrono::seconds(1));  // Nothing else is in that queue.
}

std::uint64_t Hall::next_seed() {
    const std::scoped_lock lock(mutex_);
    return settings_.seed ? seeds_.next() : fresh_seed();
}

std::shared_ptr<Table> Hall::table(const std::string& name) {
    const std::vector<std::string_view> parts = split(name, "/");
    const bool is_generala = parts.size() == 2 && parts[0] == "generala";
    const bool is_connect4 = parts.size() == 3 && parts[0] == "conecta4";
    if ((!is_generala && !is_connect4) || !parse_natural(parts[1])) Fields::reject("table");
    const int number = *parse_natural(parts[1]);
    const auto nick = is_connect4 ? std::optional(storage::Nick::typed(parts[2])) : std::nullopt;
    const std::string key = fmt::format("{}/{}", number, nick ? nick->key() : "");
    {
        const std::scoped_lock lock(mutex_);
        if (tables_.contains(key)) return tables_.at(key);
    }
    require_room();
    TablePlace place{fmt::format("{}/{}", parts[0], number), dir(), generala_folder(dir()), number, settings_.pace};
    std::unique_ptr<Game> game;
    if (nick) {
        const sessions::Connect4Player player(dir(), *nick);
        place.name += '/' + player.nick().text();
        place.folder = player.folder();
        game = connect4_game(player, number, workers_.deep);
    } else {
        game = generala_game(dir(), adviser_, number);
    }
    const auto loaded = std::make_shared<Table>(std::move(place), std::move(game), workers_);
    const std::scoped_lock lock(mutex_);
    return tables_.try_emplace(key, loaded).first->second;  // Another thread may have been quicker.
}

std::vector<std::shared_ptr<Table>> Hall::tables() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<Table>> all;
    all.reserve(tables_.size());
    for (const auto& [key, each] : tables_) all.push_back(each);
    return all;
}

void Hall::require_room() {
    const std::scoped_lock lock(mutex_);
    if (tables_.size() < limits::tables) return;
    std::erase_if(tables_,
                  [](const auto& entry) { return entry.second.use_count() == 1 && entry.second->is_deserted(); });
    if (tables_.size() >= limits::tables) throw Refusal(Status::busy, "web.too_many_tables");
}

}  // namespace sobremesa::server
