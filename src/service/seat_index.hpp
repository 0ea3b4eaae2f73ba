// At which tables each device has sat, so that it can find its games again.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "service/scheduler.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::service {

/// An index of the seats' files, which any thread may use. A device may since have left a table that is listed for it.
class SeatIndex {
public:
    /// The numbers of some games, highest first, by the folder of their shelf.
    using Games = std::map<Path, std::set<int, std::greater<>>>;

    /// The device's games: all that go on, and on each shelf at least its latest so many `finished` ones. No more files
    /// are read than that takes, and each again after a minute, for other copies' seats.
    [[nodiscard]] Games of(const std::string& device, int finished, const storage::DataDir& dir, Scheduler::Time now);
    /// Notes that a device has sat down.
    void add(const std::string& device, const Path& folder, int game);
    /// Reads the seats of one game. A file that cannot be read is left for its table to report.
    void read(const Path& folder, int game);

private:
    /// What is left to read of a shelf's seats.
    struct Shelf {
        std::vector<int> unread;  ///< The games that were finished, the highest last.
        std::set<int> open;       ///< The others, which have been read.
    };

    /// Lists a shelf's seats, and reads those of the games that go on.
    [[nodiscard]] Shelf survey(const Path& folder);
    /// Reads on in a shelf until the device has so many finished games among the seats that have been read.
    void read_until(const std::string& device, int finished, const Path& folder, Shelf& shelf);

    std::mutex reading_;  ///< Guards the next two. Nobody waits for it to sit down.
    std::map<Path, Shelf> shelves_;
    Scheduler::Time good_until_{};
    std::mutex mutex_;
    std::map<std::string, Games> by_device_;
};

}  // namespace sobremesa::service
