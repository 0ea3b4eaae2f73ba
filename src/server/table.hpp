// One game, the devices around it, and the computer's turns.
#pragma once

#include <chrono>
#include <mutex>

#include "server/game.hpp"
#include "server/http.hpp"
#include "server/seating.hpp"
#include "server/work_queue.hpp"

namespace sobremesa::server {

/// Whoever asks something of the server.
struct Visitor {
    std::string device;
    bool is_local = false;
    const views::Catalogue* catalogue = nullptr;
};

/// Where a table's game is kept, and how the table is run.
struct TablePlace {
    std::string name;  ///< "generala/12" or "conecta4/3/Ana".
    storage::DataDir dir;
    Path folder;
    int number = 0;
    std::chrono::milliseconds pace{};  ///< The pause before each of the computer's steps, so that people can follow.
};

/// A table that any thread may use. Each change is sent to every watcher as the table's whole state.
///
/// A move names the `version` that its player was looking at, and is refused if the game has moved on. The version is
/// a checksum of the saved game, so it holds across restarts, and for moves made in a terminal too.
class Table : public std::enable_shared_from_this<Table> {
public:
    /// The table of a saved game.
    Table(TablePlace place, std::unique_ptr<Game> game, Workers& workers);

    /// The state, as the visitor sees it.
    [[nodiscard]] Json show(const Visitor& visitor);
    /// Its name and its seats, if the game goes on and some device is watching it.
    [[nodiscard]] std::optional<Json> summary_if_live(const Visitor& visitor);
    /// Whether nobody has watched or asked anything for a few seconds, and the game is safe on the disk.
    [[nodiscard]] bool is_deserted();
    /// Sends the client the state now, and after every change until it leaves.
    void watch(const Visitor& visitor, const std::shared_ptr<Client>& client);

    /// Gives each person's seat of a new game to its holder, and returns the visitor's state.
    Json open(const Visitor& visitor, const Holders& holders);
    /// Who sits here. The visitor must be one of them.
    [[nodiscard]] Holders holders_for_rematch(const Visitor& visitor);
    /// Tells everyone that the rematch is at the table `next`.
    void move_on(const std::string& next);
    /// Gives the visitor a free seat or, if none is named and nobody is seated, all of them.
    Json sit(const Visitor& visitor, std::optional<int> seat);
    /// Frees a seat of the visitor's. The server's own machine may also free the seat of a device that is away.
    Json leave(const Visitor& visitor, int seat);

    /// Makes a move for the visitor, and returns the new state.
    Json move(const Visitor& visitor, const Fields& fields);
    /// The search that answers the visitor's question about the move to make.
    [[nodiscard]] Search advise(const Visitor& visitor, const Fields& question);
    /// The search for what the tutor says of the computer's latest play. Whoever watches may ask.
    [[nodiscard]] Search explain(const Visitor& visitor);

    /// Looks for what happens with no request: devices that left, moves made in a terminal, and a disk that has room
    /// again. Call it every second.
    void tick();

private:
    /// A device's event stream.
    struct Watcher {
        Visitor visitor;
        std::shared_ptr<Client> client;
    };

    // All that follows needs the lock, except `think` and `finish_thinking`.

    /// Notes a request, and catches up with the saved game.
    void attend();
    /// Takes the saved game if somebody else has changed it, and tells the watchers of any change.
    void catch_up();
    /// Throws a Refusal unless `fields` is about the game as it stands, and the visitor may do `action` in it.
    void require_turn(const Visitor& visitor, const Fields& fields, std::string_view action) const;
    /// Whether somebody is waiting for what happens here.
    [[nodiscard]] bool is_wanted() const;
    /// Whether the device has a stream open.
    [[nodiscard]] bool is_present(const std::string& device) const;
    /// Whether the visitor may free the seat.
    [[nodiscard]] bool may_free(const Visitor& visitor, int seat) const;
    /// Changes the seats, but for the computer's, tells the watchers, and returns the visitor's state.
    Json reseat(const Visitor& visitor, Holders holders);

    /// The game's `view`, with the seats and with what the visitor may do.
    [[nodiscard]] Json state_for(const Visitor& visitor, Json view) const;
    /// The same, with the view made now.
    [[nodiscard]] Json state_for(const Visitor& visitor) const;
    /// Sends every watcher the state.
    void publish();

    /// Queues the computer's next move, if it is due and somebody waits for it.
    void start_thinking();
    /// Abandons it.
    void stop_thinking();
    /// Runs the search, and hands its move to the desk.
    void think(const Search& search, const std::stop_token& stop);
    /// Plays the computer's move, unless it was abandoned. With no move, the next tick tries again.
    void finish_thinking(const std::optional<Json>& move, const std::stop_token& stop);

    TablePlace place_;
    Workers& workers_;
    std::mutex mutex_;
    std::unique_ptr<Game> game_;
    Seating seating_;
    std::vector<Watcher> watchers_;
    std::string shown_text_;   ///< The game as the watchers know it.
    std::string stored_text_;  ///< The game as it was last seen on the disk.
    std::string next_;         ///< The table of the rematch, if there is one.
    bool is_saved_ = true;
    std::int64_t serial_;  ///< Grows with each state, across restarts too, so that a page can drop a late one.
    std::chrono::steady_clock::time_point last_request_;
    std::optional<std::stop_source> thinking_;
};

}  // namespace sobremesa::server
