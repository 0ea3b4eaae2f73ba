// The application behind the page: tables, seats, the computer's turns and every call of the API in docs/api.md.
// It has no socket, thread or clock. A transport gives it calls, and a Scheduler to do its work on.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>

#include "service/limits.hpp"
#include "service/refusal.hpp"
#include "service/scheduler.hpp"
#include "storage/data_dir.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::service {

/// The name of the device, where there is only one.
inline constexpr const char* only_device = "only";

/// Whoever asks something.
struct Visitor {
    std::string device;    ///< The same at each visit, and known to no other device.
    bool is_host = false;  ///< They have the rights of whoever keeps the games.
    views::Language language = views::Language::spanish;
    std::stop_token gone;  ///< Is asked to stop when nobody waits for the answer, or reads the states, any more.
    /// Names one page of the device. A tab that watches a table has to say that it is there, with `table/here`, and is
    /// not pushed the states that answer its own calls.
    std::string tab{};
};

/// The answer to a call: its JSON, or else {"error", "message"}.
struct Answer {
    Status status = Status::ok;
    std::string json;
};

/// Receives the one answer to a call, from whichever job makes it.
using Reply = std::function<void(Answer)>;
/// Receives a table's whole state, as JSON, after each change.
using Push = std::function<void(std::string)>;

/// How guests come in.
struct Entrance {
    std::vector<std::string> origins;  ///< Where other devices find the page, the likeliest first; none if they cannot.
    std::string key;                   ///< The guests'. Empty where there is only one device.
};

/// The link that opens the page at `origin` with a key.
[[nodiscard]] inline std::string keyed_link(const std::string& origin, const std::string& key) {
    return origin + "/?key=" + key;
}

/// How the service is run.
struct Settings {
    storage::DataDir dir;
    std::optional<std::uint64_t> seed;    ///< Without one, each game's seed comes from the system.
    std::chrono::milliseconds pace{700};  ///< The pause before each of the computer's steps.
    Entrance entrance{};
    /// Every visitor is the `only_device`, which holds every person's seat, so no seats are stored.
    bool one_device = false;
    /// Is told how far a "review" or the "solver" has come.
    std::function<void(std::string_view job, double done)> progress = [](std::string_view, double) {};
    std::size_t most_tables = limits::tables;  ///< In memory.
    int threads = 1;                           ///< How many a job of the solver's lane may use.
};

class Hall;

/// The games of one data directory. Any thread may use it. No job of the scheduler's may run once it is destroyed.
class Service {
public:
    /// A service with no table yet.
    Service(Settings settings, Scheduler& scheduler);
    ~Service();
    Service(const Service&) = delete;
    Service(Service&&) = delete;
    Service& operator=(const Service&) = delete;
    Service& operator=(Service&&) = delete;

    /// Answers the call `name`, whose fields are the JSON in `body`; for "import" that is a zip, and so is the answer
    /// to "export". There is no reply if the visitor leaves first.
    void call(const Visitor& visitor, const std::string& name, std::string body, const Reply& reply);
    /// Replies whether the table can be watched, and then pushes its state now and after each change.
    void watch(const Visitor& visitor, std::string table, const Reply& reply, Push push);
    /// Drops a table from the memory, since another game has come to lie under its name.
    void forget(const std::string& table);
    /// Looks for what happens with no call: devices that left, moves made by another copy of the program, a disk
    /// that has room again, and a sheet that Excel has let go of. Call it every second.
    void tick();

private:
    std::unique_ptr<Hall> hall_;
};

/// The lane in which the call `name` does its longest work; nothing if the API has no such call.
[[nodiscard]] std::optional<Lane> lane_of(const std::string& name);

/// The answer that reports `message`.
[[nodiscard]] Answer refusal(Status status, const Message& message, views::Language language);

}  // namespace sobremesa::service
