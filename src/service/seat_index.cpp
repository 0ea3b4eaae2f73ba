// Reading the tables' seats, the newest first.
#include "service/seat_index.hpp"

#include <algorithm>

#include "storage/seats_file.hpp"
#include "storage/shelf_walk.hpp"

namespace sobremesa::service {

SeatIndex::Games SeatIndex::of(const std::string& device, int finished, const storage::DataDir& dir,
                               Scheduler::Time now) {
    const std::scoped_lock lock(reading_);
    if (now >= good_until_) {
        shelves_.clear();
        for (const Path& folder : shelf_folders(dir)) shelves_[folder] = survey(folder);
        good_until_ = now + std::chrono::minutes(1);
    }
    if (finished > 0) {
        for (auto& [folder, shelf] : shelves_) read_until(device, finished, folder, shelf);
        std::erase_if(shelves_, [](const auto& entry) { return entry.second.unread.empty(); });
    }
    const std::scoped_lock known(mutex_);
    return by_device_.contains(device) ? by_device_.at(device) : Games();
}

void SeatIndex::add(const std::string& device, const Path& folder, int game) {
    const std::scoped_lock lock(mutex_);
    if (!device.empty()) by_device_[device][folder].insert(game);
}

void SeatIndex::read(const Path& folder, int game) {
    storage::DataDir().quiet().attempt([&] {
        const Path file = storage::seats_file(folder, game);
        const auto text = read_file(file, storage::max_json_bytes);
        if (!text) return;
        for (const storage::Holder& holder : storage::seats_in(file, *text).holders) add(holder.device, folder, game);
    });
}

SeatIndex::Shelf SeatIndex::survey(const Path& folder) {
    Shelf shelf;
    storage::DataDir().quiet().attempt([&] {
        shelf.unread = storage::numbers_in(storage::seats_folder(folder));
        if (shelf.unread.empty()) return;
        std::ranges::copy(storage::GameShelf(folder).unfinished(), std::inserter(shelf.open, shelf.open.end()));
    });
    std::erase_if(shelf.unread, [&](int game) { return shelf.open.contains(game); });
    std::ranges::sort(shelf.unread);
    for (const int game : shelf.open) read(folder, game);
    return shelf;
}

void SeatIndex::read_until(const std::string& device, int finished, const Path& folder, Shelf& shelf) {
    const auto has_enough = [&] {
        const std::scoped_lock lock(mutex_);
        const auto games = by_device_.find(device);
        if (games == by_device_.end() || !games->second.contains(folder)) return false;
        int missing = finished;
        for (const int game : games->second.at(folder)) {
            if (game <= shelf.unread.back()) break;
            if (!shelf.open.contains(game) && --missing == 0) return true;
        }
        return false;
    };
    while (!shelf.unread.empty() && !has_enough()) {
        // Several at a time, since counting may have to pass many games that go on.
        for (int left = 2 * finished; left > 0 && !shelf.unread.empty(); --left) {
            read(folder, shelf.unread.back());
            shelf.unread.pop_back();
        }
    }
}

}  // namespace sobremesa::service
