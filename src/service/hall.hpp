// Everything that the calls share: the data directory, the tables and the scheduler.
#pragma once

#include <map>
#include <mutex>
#include <typeindex>

#include "base/random.hpp"
#include "service/home/home_table.hpp"
#include "service/job_progress.hpp"
#include "service/routes.hpp"
#include "service/seat_index.hpp"
#include "storage/game_shelf.hpp"

namespace sobremesa::service {

/// The tables that are in memory. Any thread may use it.
class Hall {
public:
    /// A hall with no table yet.
    Hall(Settings settings, Scheduler& scheduler)
        : settings_(std::move(settings)), scheduler_(scheduler), seeds_(settings_.seed.value_or(0)) {}

    /// How the service is run.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// The data directory.
    [[nodiscard]] const storage::DataDir& dir() const { return settings_.dir; }
    /// The queues and the clock.
    [[nodiscard]] Scheduler& scheduler() { return scheduler_; }
    /// What tells a lesson the time.
    [[nodiscard]] auto calendar() {
        return [this] { return scheduler_.date(); };
    }
    /// The hall's one `State`, which is made from the hall when it is first wanted. A kind of game keeps in it what all
    /// its tables and calls share.
    template <class State>
    [[nodiscard]] State& kept() {
        const std::scoped_lock lock(keeping_);
        std::shared_ptr<void>& state = kept_[typeid(State)];
        if (!state) state = std::make_shared<State>(*this);
        return *static_cast<State*>(state.get());
    }
    /// How far each review and import has come.
    [[nodiscard]] JobProgress& jobs() { return jobs_; }
    /// Where each device has sat.
    [[nodiscard]] SeatIndex& seat_index() { return seat_index_; }
    /// To be held while a rematch is opened or a game is shared, so that two people who ask at once get one table.
    [[nodiscard]] std::mutex& rematches() { return rematches_; }
    /// A seed for a new game or a run of puzzles.
    [[nodiscard]] std::uint64_t next_seed();

    /// The table with this name. Throws a Failure if there is no such saved game.
    [[nodiscard]] std::shared_ptr<Table> table(const TableName& name);
    /// The same if its game is not shared, and otherwise null.
    [[nodiscard]] std::shared_ptr<HomeTable> home_table(const TableName& name) {
        return std::dynamic_pointer_cast<HomeTable>(table(name));
    }
    /// A table only to look at: one that is not in memory is made from `saved`, or from the shared game that it names,
    /// and does not stay there.
    [[nodiscard]] std::shared_ptr<Table> peek(const TableName& name, const storage::ShelvedGame& saved = {});
    /// The tables in memory.
    [[nodiscard]] std::vector<std::shared_ptr<Table>> tables();
    /// Drops a table from the memory.
    void forget(const TableName& name);
    /// Throws a Refusal unless another table fits, after clearing away the deserted ones.
    void require_room();

private:
    /// The name of the shared game that a number of a shelf stands for, if it does, or else the same name.
    [[nodiscard]] TableName followed(const TableName& name) const;
    /// The table, if it is in memory.
    [[nodiscard]] std::shared_ptr<Table> find(const TableName& name);

    Settings settings_;
    Scheduler& scheduler_;
    JobProgress jobs_;
    SeatIndex seat_index_;
    std::mutex rematches_;
    std::mutex keeping_;  ///< Guards `kept_`, which a table may ask for while it holds its own lock.
    std::mutex mutex_;
    Random seeds_;
    std::map<std::type_index, std::shared_ptr<void>> kept_;
    std::map<TableName::Key, std::shared_ptr<Table>> tables_;
};

}  // namespace sobremesa::service
