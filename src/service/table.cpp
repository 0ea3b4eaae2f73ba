// A table's state, and its broadcast.
#include "service/table.hpp"

#include <map>

#include "base/checksum.hpp"
#include "storage/game_link.hpp"

namespace sobremesa::service {

using namespace std::chrono_literals;

Table::Table(TableName name, const Settings& settings, Scheduler& scheduler)
    : settings_(settings),
      scheduler_(scheduler),
      name_(std::move(name)),
      folder_(name_.shelf(settings.dir)),
      last_request_(Scheduler::Time()),
      serial_(scheduler.now().count()) {}

Json Table::show(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    return state_for(visitor, game_->view(catalogue_of(visitor.language)));
}

std::optional<Json> Table::summary(const Visitor& visitor, bool wanted_unwatched) {
    const std::scoped_lock lock(mutex_);
    // Whoever waits for a guest may lock their phone meanwhile.
    const bool is_inviting =
        !game_->is_over() && awaits_guest() && scheduler_.now() - last_request_.load() < limits::wait_for_guest;
    const bool is_watched = is_inviting || !audience_.watchers().empty();
    const bool has_begun = !game_->is_unplayed() || !name_.shared.empty();
    if (!is_watched && !(wanted_unwatched && has_begun)) return std::nullopt;
    return std::make_optional(object_of({{"table", name_.text()},
                                         {"seats", seats_for(visitor)},
                                         {"started", game_->started()},
                                         {"live", is_watched},
                                         {"shared", sharing_for(visitor)},
                                         {"ending", game_->ending(catalogue_of(visitor.language))}}));
}

void Table::watch(const Visitor& visitor, const Reply& reply, Push push) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    reply({});
    const bool is_back = !seats_of(visitor.device).empty() && !audience_.has(visitor.device);
    if (!is_back) push(storage::to_line(state_for(visitor, game_->view(catalogue_of(visitor.language)))));
    audience_.add({visitor, std::move(push), scheduler_.now()});
    if (is_back) publish();
}

Json Table::greet(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    return {{"watching", audience_.hear_from(visitor, scheduler_.now())}, {"serial", serial_}};
}

std::string Table::link() {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (!game_->is_over()) throw Failure("link.unfinished", {});
    return storage::link_to(game_->fields());
}

std::optional<std::vector<int>> Table::winners() {
    const std::scoped_lock lock(mutex_);
    catch_up();
    return game_->is_over() ? std::optional(game_->winners()) : std::nullopt;
}

bool Table::is_deserted() {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return false;
    const bool is_idle = scheduler_.now() - last_request_.load() > 1s;
    if (!is_idle || !audience_.watchers().empty() || game_->is_unsaved()) return false;
    stop_thinking();
    return true;
}

void Table::tick() {
    const std::unique_lock lock(mutex_, std::try_to_lock);  // A table that waits for the disk holds up no other.
    if (!lock || is_erased_) return;
    if (audience_.drop_absent(scheduler_.now())) publish();
    if (!is_wanted()) stop_thinking();
    if (!is_wanted() && !game_->is_unsaved()) return;
    try {
        game_->save_again();
        catch_up();
    } catch (const storage::GameGone&) {
        close();
    }
}

void Table::succeed(Table& former) {
    const std::scoped_lock lock(mutex_, former.mutex_);
    former.is_erased_ = true;
    const Audience watching = std::exchange(former.audience_, {});
    for (const Watcher& watcher : watching.watchers()) audience_.add(watcher);
    serial_ = std::max(serial_, former.serial_);
    publish();
}

void Table::catch_up() {
    if (is_erased_) throw storage::GameGone(name_.number);
    bool have_seats_changed = false;
    try {
        have_seats_changed = reload();
        is_on_disk_ = true;
    } catch (const storage::GameGone&) {
        close();
        throw;
    } catch (const Failure&) {
        is_on_disk_ = false;  // The game goes on in memory, and the page says so.
    }
    if (take_change() || have_seats_changed) publish();
    start_thinking();
}

void Table::close(const Visitor* caller) {
    if (is_erased_.exchange(true)) return;
    stop_thinking();
    publish(caller);
}

bool Table::take_change() {
    std::string text = game_->text();
    const bool has_changed = text != text_;
    text_ = std::move(text);
    const std::string version = has_changed ? std::to_string(checksum(game_->position())) : version_;
    const bool has_moved = std::exchange(version_, version) != version;
    if (has_moved) {
        stop_thinking();
        undo_ = game_->undo();
        follow_move();
        notice_.reset();
    }
    const bool is_saved = is_on_disk_ && !game_->is_unsaved();
    return std::exchange(is_saved_, is_saved) != is_saved || has_changed;
}

bool Table::is_wanted() const { return !audience_.watchers().empty() || scheduler_.now() - last_request_.load() < 3s; }

Json Table::state_for(const Visitor& visitor, Json view) const {
    const auto may = [&](Action action) { return seat_for(visitor, action).has_value(); };
    const bool goes_on = !game_->is_over();
    view = with_company(visitor, std::move(view));
    const Json& request = view.at("undo_request");
    const bool is_asked = !request.is_null() && request.at("asks_you");
    return object_of({{"table", name_.text()},
                      {"version", version_},
                      {"serial", serial_},
                      {"saved", is_saved_},
                      {"deleted", is_erased()},
                      {"seats", seats_for(visitor)},
                      {"shared", sharing_for(visitor)},
                      {"notice", notice_ ? Json(catalogue_of(visitor.language).text(*notice_)) : Json()},
                      {"may_move", goes_on && may(Action::play)},
                      {"may_resign", goes_on && may(Action::leave)},
                      {"can_undo", is_asked || (undo_ && may(Action::undo))}},
                     std::move(view));
}

Json Table::publish(const Visitor* caller) {
    ++serial_;
    std::map<views::Language, Json> by_language;
    // A language's view is built once, and each visitor's own fields are set over those of the one before.
    const auto state_of = [&](const Visitor& visitor) -> Json& {
        Json& state = by_language[visitor.language];
        if (state.is_null()) state = game_->view(catalogue_of(visitor.language));
        return state = state_for(visitor, std::move(state));
    };
    // All who only watch see the same, so their state is written once.
    std::map<std::tuple<views::Language, bool, std::string>, std::string> lines;
    for (const Watcher& watcher : audience_.watchers()) {
        if (caller != nullptr && watcher.is_tab_of(*caller)) continue;
        const Visitor& visitor = watcher.visitor;
        std::string& line =
            lines[{visitor.language, visitor.is_host, only_watches(visitor.device) ? "" : visitor.device}];
        if (line.empty()) line = storage::to_line(state_of(visitor));
        watcher.push(line);
    }
    return caller != nullptr ? std::move(state_of(*caller)) : Json();
}

}  // namespace sobremesa::service
