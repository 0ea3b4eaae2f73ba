// One game, the devices that watch it, and the computer's turns.
#pragma once

#include <atomic>
#include <mutex>

#include "service/audience.hpp"
#include "service/game.hpp"

namespace sobremesa::service {

/// What a device may need the others' leave for.
enum class Ask { second_try, seat, deletion };

/// A table that any thread may use. Each change is sent to every watcher as the table's whole state.
///
/// A move names the `version` that its player was looking at, and is refused if the game has moved on. The version is
/// a checksum of the game's position, so it holds across restarts, and for moves made in a terminal too.
///
/// Who holds each seat, and where the game is kept, is up to its two kinds: `HomeTable` and `SharedTable`.
class Table : public std::enable_shared_from_this<Table> {
public:
    virtual ~Table() = default;
    Table(const Table&) = delete;
    Table(Table&&) = delete;
    Table& operator=(const Table&) = delete;
    Table& operator=(Table&&) = delete;

    /// Its name.
    [[nodiscard]] const TableName& name() const { return name_; }
    /// The folder of its game's shelf.
    [[nodiscard]] const Path& folder() const { return folder_; }
    /// The state, as the visitor sees it.
    [[nodiscard]] Json show(const Visitor& visitor);
    /// Its line in a list of tables. Nothing if nobody watches it, unless it is `wanted_unwatched` and has been played.
    [[nodiscard]] std::optional<Json> summary(const Visitor& visitor, bool wanted_unwatched);
    /// Throws a Failure, or else replies, and pushes the state now and after every change until the visitor leaves.
    void watch(const Visitor& visitor, const Reply& reply, Push push);
    /// Notes that the visitor's tab is there, and tells it whether it is `watching`, and the latest `serial`.
    [[nodiscard]] Json greet(const Visitor& visitor);
    /// The link that holds its game, to be reviewed. Throws a Failure unless that is over.
    [[nodiscard]] std::string link();
    /// The seats that have won its game; nothing while that goes on.
    [[nodiscard]] std::optional<std::vector<int>> winners();
    /// Whether its game is known to have been deleted.
    [[nodiscard]] bool is_erased() const { return is_erased_; }
    /// Notes that somebody is about to ask something of it.
    void touch() { last_request_ = scheduler_.now(); }
    /// Whether it can leave the memory: nobody watches it or has just asked for it, and its game is safe on the disk.
    [[nodiscard]] bool is_deserted();
    /// Looks for what happens with no call. See `Service::tick`.
    void tick();
    /// Takes on the watchers of a table whose game this one now has.
    void succeed(Table& former);

    /// The search that answers the visitor's question about the move to make.
    [[nodiscard]] Search advise(const Call& call);
    /// The search for what the tutor says of the computer's latest play. Whoever watches may ask.
    [[nodiscard]] Search explain(const Call& call);

    /// The seat that belongs to the visitor by their `nick`, if another device holds it and they hold none.
    [[nodiscard]] virtual std::optional<int> seat_named(const Visitor& visitor, const std::string& nick) = 0;
    /// Gives the visitor a seat that is free. Another's they must `claim`, or name by their `nick`.
    virtual Json sit(const Visitor& visitor, std::optional<int> seat, const std::string& nick, bool claim) = 0;
    /// Frees a seat.
    virtual Json leave(const Visitor& visitor, int seat) = 0;
    /// Makes a move for the visitor, and returns the new state. One that others have to agree to is put to them,
    /// and they agree by asking for an undo.
    virtual Json move(const Call& call) = 0;
    /// Refuses or withdraws a request. `seat` is the one that was asked for, if one was.
    virtual Json decline(const Visitor& visitor, Ask ask, int seat) = 0;
    /// Deletes its game.
    virtual void erase(const Visitor& visitor) = 0;

protected:
    /// A table with this name. Its kind gives it a game, and then calls `take_change`.
    Table(TableName name, const Settings& settings, Scheduler& scheduler);

    // All that follows needs the lock, except `think` and `finish_thinking`.

    /// Takes what is stored, and says whether anything but the game has changed. Throws as `Game::reload` does.
    virtual bool reload() = 0;
    /// Follows each change of the position.
    virtual void follow_move() {}
    /// The seats that a device holds.
    [[nodiscard]] virtual std::vector<int> seats_of(const std::string& device) const = 0;
    /// Whether a device sees what an onlooker would.
    [[nodiscard]] virtual bool only_watches(const std::string& device) const = 0;
    /// The seats, as the visitor sees them.
    [[nodiscard]] virtual Json seats_for(const Visitor& visitor) const = 0;
    /// What a state or a line says of a game that is shared; null for any other.
    [[nodiscard]] virtual Json sharing_for(const Visitor& /*visitor*/) const { return {}; }
    /// A `state` with its number, its rematch and the requests that the visitor should know of.
    [[nodiscard]] virtual Json with_company(const Visitor& visitor, Json state) const = 0;
    /// Whether somebody has sat down, and left a seat for whoever comes to this service.
    [[nodiscard]] virtual bool awaits_guest() const { return false; }
    /// Whether its players may have hints.
    [[nodiscard]] virtual bool allows_hints() const { return true; }
    /// The pause before the computer's next quick step; nothing if that is another device's to make.
    [[nodiscard]] virtual std::optional<std::chrono::milliseconds> computers_pause() const { return settings_.pace; }
    /// Makes the computer's move and stores it. Throws a Failure if it cannot.
    virtual void play_for_computer(const Move& move) = 0;

    /// Takes the saved game if somebody else has changed it, and tells the watchers of any change. So too for its
    /// seats. Throws a GameGone if it has been deleted.
    void catch_up();
    /// Tells the watchers, but for the `caller`, that the game has been deleted.
    void close(const Visitor* caller = nullptr);
    /// Whether the game in memory has changed since this was last called. If so, what was said of the old one is over.
    bool take_change();
    /// Sends the state to every watcher but the `caller`'s own tab, and returns the caller's. With no caller, null.
    Json publish(const Visitor* caller = nullptr);

    /// Throws a Refusal unless the call is about the game as it stands in memory.
    void require_current(const Call& call) const;
    /// The seat of the visitor's for which they may do `action` now, preferring the one that is to play.
    [[nodiscard]] std::optional<int> seat_for(const Visitor& visitor, Action action) const;
    /// The same, or the call's `seat` if they are leaving. Throws a Refusal if they may not.
    [[nodiscard]] int require_seat(const Call& call, Action action) const;

    /// Queues the computer's next move, if it is due and somebody waits for it.
    void start_thinking();
    /// Abandons it.
    void stop_thinking();

    // NOLINTBEGIN(readability-identifier-naming): they are private to each kind of table.
    const Settings& settings_;
    Scheduler& scheduler_;
    std::mutex mutex_;
    std::shared_ptr<Game> game_;
    Audience audience_;
    std::optional<Undo> undo_;
    std::optional<Message> notice_;  ///< What everyone is told, until the game changes again.
    // NOLINTEND(readability-identifier-naming)

private:
    /// Whether somebody is waiting for what happens here.
    [[nodiscard]] bool is_wanted() const;
    /// The game's `view`, with the seats and with what the visitor may do.
    [[nodiscard]] Json state_for(const Visitor& visitor, Json view) const;
    /// Runs the search, and hands its move to the desk.
    void think(const Thought& thought, const std::stop_token& stop);
    /// Plays the computer's move, unless it was abandoned. If that fails, says why, and tries again later.
    void finish_thinking(const Move& move, const std::stop_token& stop);

    const TableName name_;
    const Path folder_;
    std::atomic<Scheduler::Time> last_request_;  ///< 0 for a table that is only looked at.
    std::string text_;                           ///< The game as the watchers know it.
    std::string version_;                        ///< That of its position.
    std::int64_t serial_;  ///< Grows with each state, across restarts too, so that a page can drop a late one.
    bool is_on_disk_ = true;
    bool is_saved_ = true;
    std::atomic<bool> is_erased_ = false;

    std::optional<std::stop_source> thinking_;
    Scheduler::Time rests_until_{};  ///< After a search that failed.
};

}  // namespace sobremesa::service
