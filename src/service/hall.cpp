// Finding a table by its name, and bringing its game from the disk.
#include "service/hall.hpp"

#include "service/game_kind.hpp"
#include "service/shared/shared_table.hpp"
#include "storage/shared/filing.hpp"

namespace sobremesa::service {

std::uint64_t Hall::next_seed() {
    const std::scoped_lock lock(mutex_);
    return settings_.seed ? seeds_.next() : fresh_seed();
}

std::shared_ptr<Table> Hall::table(const TableName& name) {
    // A lone device has several services, and another of them may have shared a game that this one has in memory.
    std::shared_ptr<Table> found = settings_.one_device ? nullptr : find(name);
    const TableName real = found ? name : followed(name);
    if (!found) found = find(real);
    if (!found) {
        require_room();
        const std::shared_ptr<Table> loaded =
            real.shared.empty() ? peek(real, storage::GameShelf(real.shelf(dir())).get(real.number)) : peek(real);
        loaded->touch();
        // An undo may reopen a finished game whose seats the index has not come to.
        if (!settings_.one_device && real.shared.empty()) seat_index_.read(loaded->folder(), real.number);
        const std::scoped_lock lock(mutex_);
        found = tables_.try_emplace(real.key(), loaded).first->second;  // Another thread may have been quicker.
    }
    found->touch();
    return found;
}

std::shared_ptr<Table> Hall::peek(const TableName& name, const storage::ShelvedGame& saved) {
    if (std::shared_ptr<Table> found = find(name)) return found;
    if (!name.shared.empty()) return std::make_shared<SharedTable>(*this, name);
    return std::make_shared<HomeTable>(name.kind().open(*this, name, saved), settings_, scheduler_);
}

std::vector<std::shared_ptr<Table>> Hall::tables() {
    const std::scoped_lock lock(mutex_);
    std::erase_if(tables_, [](const auto& entry) { return entry.second->is_erased(); });
    std::vector<std::shared_ptr<Table>> all;
    all.reserve(tables_.size());
    for (const auto& [key, each] : tables_) all.push_back(each);
    return all;
}

void Hall::forget(const TableName& name) {
    const std::scoped_lock lock(mutex_);
    tables_.erase(name.key());
}

void Hall::require_room() {
    const std::scoped_lock lock(mutex_);
    if (tables_.size() < settings_.most_tables) return;
    std::erase_if(tables_, [](const auto& entry) { return entry.second->is_deserted(); });
    if (tables_.size() >= settings_.most_tables) throw Refusal(Status::busy, "web.too_many_tables");
}

TableName Hall::followed(const TableName& name) const {
    const storage::SharedShelf shelf(dir());
    if (!name.shared.empty() || !is_there(shelf.folder())) return name;
    const std::string id = id_at(storage::GameShelf(name.shelf(dir())), name.number);
    return shelf.has(id) ? TableName{.game = name.game, .shared = id} : name;
}

std::shared_ptr<Table> Hall::find(const TableName& name) {
    const std::scoped_lock lock(mutex_);
    const auto found = tables_.find(name.key());
    if (found == tables_.end()) return nullptr;
    if (!found->second->is_erased()) return found->second;
    tables_.erase(found);
    return nullptr;
}

}  // namespace sobremesa::service
