// Everything that the requests share: the data directory, the tables, the adviser and the threads.
#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "base/random.hpp"
#include "server/settings.hpp"
#include "server/table.hpp"

namespace sobremesa::server {

/// The tables that are in memory. Any thread may use it.
class Hall {
public:
    /// A hall with no table yet.
    explicit Hall(const Settings& settings);

    /// The data directory.
    [[nodiscard]] const players::DataDir& dir() const { return settings_.dir; }
    /// The one adviser, whose tables all games share.
    [[nodiscard]] sessions::GeneralaAdviser& adviser() { return adviser_; }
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
    Settings settings_;
    sessions::GeneralaAdviser adviser_;
    std::mutex mutex_;
    Random seeds_;
    std::map<std::string, std::shared_ptr<Table>> tables_;
    Workers workers_;
    std::jthread clock_;  ///< Ticks every table.
};

}  // namespace sobremesa::server
