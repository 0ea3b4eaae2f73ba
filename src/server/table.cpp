// Seats, moves and their broadcast.
#include "server/table.hpp"

#include <algorithm>

#include "base/checksum.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::server {

using std::chrono::steady_clock;

Table::Table(TablePlace place, std::unique_ptr<Game> game, Workers& workers)
    : place_(std::move(place)),
      workers_(workers),
      game_(std::move(game)),
      seating_(place_.dir, place_.folder, place_.number),
      shown_text_(game_->text()),
      stored_text_(shown_text_),
      serial_(std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1)),
      last_request_(steady_clock::now()) {}

Json Table::show(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    attend();
    return state_for(visitor);
}

std::optional<Json> Table::summary_if_live(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    if (watchers_.empty()) return std::nullopt;
    const Json state = state_for(visitor);
    if (!state.at("ending").is_null()) return std::nullopt;
    return std::make_optional<Json>(Json{{"table", place_.name}, {"seats", state.at("seats")}});
}

bool Table::is_deserted() {
    const std::scoped_lock lock(mutex_);
    return !is_wanted() && !game_->is_unsaved();
}

void Table::watch(const Visitor& visitor, const std::shared_ptr<Client>& client) {
    const std::scoped_lock lock(mutex_);
    const bool is_back = seating_.holds(visitor.device, std::nullopt) && !is_present(visitor.device);
    watchers_.push_back({visitor, client});
    attend();
    if (is_back) {
        publish();
    } else {
        client->push(storage::to_line(state_for(visitor)));
    }
}

Json Table::open(const Visitor& visitor, const Holders& holders) {
    const std::scoped_lock lock(mutex_);
    attend();
    return reseat(visitor, holders);
}

Holders Table::holders_for_rematch(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    if (!seating_.holds(visitor.device, std::nullopt)) throw Refusal(Status::forbidden, "web.not_your_seat");
    return seating_.holders();
}

void Table::move_on(const std::string& next) {
    const std::scoped_lock lock(mutex_);
    next_ = next;
    publish();
}

Json Table::sit(const Visitor& visitor, std::optional<int> seat) {
    const std::scoped_lock lock(mutex_);
    attend();
    const std::vector<storage::Seat> seats = game_->seats();
    Holders holders = seating_.holders();
    if (seat) {
        if (*seat >= std::ssize(seats) || seats[*seat].level != storage::person) Fields::reject("seat");
        if (!holders.at(*seat).empty() && !seating_.holds(visitor.device, seat)) {
            throw Refusal(Status::conflict, "web.seat_taken");
        }
        holders.at(*seat) = visitor.device;
    } else if (holders == Holders()) {
        holders.fill(visitor.device);
    }
    return reseat(visitor, holders);
}

Json Table::leave(const Visitor& visitor, int seat) {
    const std::scoped_lock lock(mutex_);
    attend();
    if (seat >= std::ssize(game_->seats())) Fields::reject("seat");
    if (!may_free(visitor, seat)) throw Refusal(Status::forbidden, "web.not_your_seat");
    Holders holders = seating_.holders();
    holders.at(seat).clear();
    return reseat(visitor, holders);
}

Json Table::move(const Visitor& visitor, const Fields& fields) {
    const std::scoped_lock lock(mutex_);
    attend();
    require_turn(visitor, fields, fields.text("action"));
    const sessions::Step step = game_->play(fields);
    catch_up();
    if (step == sessions::Step::overtaken) throw Refusal(Status::conflict, "web.stale");
    if (step == sessions::Step::refused) throw Refusal(Status::refused, "web.illegal");
    return state_for(visitor);
}

Search Table::advise(const Visitor& visitor, const Fields& question) {
    const std::scoped_lock lock(mutex_);
    attend();
    require_turn(visitor, question, "advice");
    Search search = game_->advise(question, *visitor.catalogue);
    catch_up();
    return search;
}

Search Table::explain(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    attend();
    return game_->explain(*visitor.catalogue);
}

void Table::tick() {
    const std::scoped_lock lock(mutex_);
    const bool has_lost_one =
        std::erase_if(watchers_, [](const Watcher& watcher) { return watcher.client->gone().stop_requested(); }) > 0;
    if (has_lost_one) publish();
    if (!is_wanted()) stop_thinking();
    if (is_wanted() || game_->is_unsaved()) {
        game_->save_again();
        catch_up();
    }
}

void Table::attend() {
    last_request_ = steady_clock::now();
    catch_up();
}

void Table::catch_up() {
    bool is_on_disk = true;
    try {
        const storage::ShelvedGame saved = storage::GameShelf(place_.folder).get(place_.number);
        if (saved.text != stored_text_ && saved.text != game_->text()) game_->adopt(saved);
        stored_text_ = saved.text;
    } catch (const Failure&) {
        is_on_disk = false;  // The game goes on in memory, and the page says so.
    }
    const std::string text = game_->text();
    const bool is_saved = is_on_disk && !game_->is_unsaved();
    if (text != shown_text_) stop_thinking();
    if (text != shown_text_ || is_saved != is_saved_) {
        shown_text_ = text;
        is_saved_ = is_saved;
        publish();
    }
    start_thinking();
}

void Table::require_turn(const Visitor& visitor, const Fields& fields, std::string_view action) const {
    if (fields.text("version") != std::to_string(checksum(shown_text_))) throw Refusal(Status::conflict, "web.stale");
    if (!seating_.holds(visitor.device, game_->seat_for(action))) throw Refusal(Status::forbidden, "web.not_your_seat");
}

bool Table::is_wanted() const {
    return !watchers_.empty() || steady_clock::now() - last_request_ < std::chrono::seconds(3);
}

bool Table::is_present(const std::string& device) const {
    return std::ranges::any_of(watchers_, [&](const Watcher& watcher) { return watcher.visitor.device == device; });
}

bool Table::may_free(const Visitor& visitor, int seat) const {
    const std::string& holder = seating_.holders().at(seat);
    return holder == visitor.device || (visitor.is_local && !holder.empty() && !is_present(holder));
}

Json Table::reseat(const Visitor& visitor, Holders holders) {
    const std::vector<storage::Seat> seats = game_->seats();
    for (std::size_t seat = 0; seat < holders.size(); ++seat) {
        if (seat >= seats.size() || seats[seat].level != storage::person) holders.at(seat).clear();
    }
    seating_.assign(holders);
    publish();
    return state_for(visitor);
}

Json Table::state_for(const Visitor& visitor, Json view) const {
    const std::vector<storage::Seat> seats = game_->seats();
    Json listed = Json::array();
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const std::string& holder = seating_.holders().at(seat);
        const char* held = is_present(holder) ? "other" : "away";
        if (holder.empty()) held = "free";
        if (holder == visitor.device) held = "you";
        if (seats[seat].level != storage::person) held = "computer";
        listed.push_back({{"name", visitor.catalogue->text(views::player_name(seats, seat))},
                          {"level", seats[seat].level},
                          {"held", held},
                          {"may_free", may_free(visitor, seat)}});
    }
    const auto may = [&](std::string_view action) { return seating_.holds(visitor.device, game_->seat_for(action)); };
    const bool goes_on = view.at("ending").is_null();
    view.update(Json{{"table", place_.name},
                     {"number", place_.number},
                     {"version", std::to_string(checksum(shown_text_))},
                     {"serial", serial_},
                     {"saved", is_saved_},
                     {"next", next_.empty() ? Json() : Json(next_)},
                     {"seats", listed},
                     {"may_move", goes_on && may("move")},
                     {"may_resign", goes_on && may("resign")},
                     {"can_undo", view.at("can_undo").get<bool>() && may("undo")}});
    return view;
}

Json Table::state_for(const Visitor& visitor) const { return state_for(visitor, game_->view(*visitor.catalogue)); }

void Table::publish() {
    ++serial_;
    std::map<const views::Catalogue*, Json> by_language;
    for (const auto& [visitor, client] : watchers_) {
        Json& view = by_language[visitor.catalogue];
        if (view.is_null()) view = game_->view(*visitor.catalogue);
        client->push(storage::to_line(state_for(visitor, view)));
    }
}

void Table::start_thinking() {
    if (thinking_ || !is_wanted()) return;
    const std::optional<Thought> thought = game_->thought();
    if (!thought) return;
    const std::stop_source source;
    const auto job = [self = shared_from_this(), search = thought->search, stop = source.get_token()] {
        self->think(search, stop);
    };
    using enum Thought::Length;
    WorkQueue& slow_queue = thought->length == deep ? workers_.deep : workers_.solver;
    if (thought->length == quick ? workers_.quick.post(job, place_.pace) : slow_queue.post(job)) thinking_ = source;
}

void Table::stop_thinking() {
    if (thinking_) thinking_->request_stop();
    thinking_.reset();
}

void Table::think(const Search& search, const std::stop_token& stop) {
    if (stop.stop_requested()) return;
    std::optional<Json> move;
    try {
        move.emplace(search(stop));
    } catch (const std::exception& error) {
        if (!stop.stop_requested()) place_.dir.warn({"error.unexpected", {{"text", error.what()}}});
    }
    // Saving takes locks, which a thread of low priority should not hold.
    const auto finish = [self = shared_from_this(), move, stop] { self->finish_thinking(move, stop); };
    if (!workers_.desk.post(finish)) finish();
}

void Table::finish_thinking(const std::optional<Json>& move, const std::stop_token& stop) {
    const std::scoped_lock lock(mutex_);
    if (stop.stop_requested()) return;
    thinking_.reset();
    if (move && game_->play(Fields(*move)) != sessions::Step::refused) catch_up();
}

}  // namespace sobremesa::server
