// Everything that the requests share: the data directory, the tables, the adviser and the threads.
#pragma once

#include <map>
#include <mutex>

#include "base/random.hpp"
#include "server/review_progress.hpp"
#include "server/settings.hpp"
#include "server/table.hpp"

namespace sobremesa::server {

/// The tables that are in memory. Any thread may use it.
class Hall {
public:
    /// A hall with no table yet.
    explicit Hall(const Settings& settings);

    /// The data directory.
    [[nodiscard]] const storage::DataDir& dir() const { return settings_.dir; }
    /// The one adviser, whose tables all games share.
    [[nodiscard]] sessions::GeneralaAdviser& adviser() { return adviser_; }
    /// How far each review has come.
    [[nodiscard]] ReviewProgress& reviews() { return reviews_; }
    /// The queues.
    [[nodiscard]] Workers& workers() { return workers_; }
    /// A seed for a new game or a run of puzzles.
    [[nodiscard]] std::uint64_t next_seed();

    /// The table named "generala/NUMBER" or "conecta4/NUMBER/NICK". Throws a Failure if there is no such saved game.
    [[nodiscard]] std::shared_ptr<Table> table(const std::string& name);
    /// The tables in memory.
    [[nodiscard]] std::vector<std::shared_ptr<Table>> tables();
    /// Throws a Refusal unless another table fits, after clearing away the deserted ones.
    void require_room();

private:
    /// Ticks every table in a second's time, and so on for ever.
    void tick_later();

    Settings settings_;
    sessions::GeneralaAdviser adviser_;
    ReviewProgress reviews_;
    std::mutex mutex_;
    Random seeds_;
    std::map<std::string, std::shared_ptr<Table>> tables_;
    Workers workers_;  ///< Last, so that its threads end before what they use.
};

}  // namespace sobremesa::server
