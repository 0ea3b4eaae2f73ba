// Taking and leaving a table's seats.
#include "base/text.hpp"
#include "service/home/home_table.hpp"
#include "storage/levels.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {
namespace {

/// A seat once `device` holds it. It keeps its name.
Holder seated(const std::string& device, Holder seat) {
    seat.device = device;
    seat.displaced.erase(device);
    return seat;
}

}  // namespace

HomeTable::HomeTable(std::unique_ptr<Game> game, const Settings& settings, Scheduler& scheduler)
    : Table(game->name(), settings, scheduler),
      seating_(settings.one_device ? Seating() : Seating(settings.dir, folder(), name().number)) {
    game_ = std::move(game);
    take_change();
}

Json HomeTable::open(const Visitor& visitor, storage::StoredSeats seats) {
    const std::scoped_lock lock(mutex_);
    reseat(std::move(seats));
    start_thinking();
    return publish(&visitor);
}

storage::StoredSeats HomeTable::seats() {
    const std::scoped_lock lock(mutex_);
    if (seating_.reload()) publish();
    return seating_.stored();
}

void HomeTable::move_on(int rematch) {
    const std::scoped_lock lock(mutex_);
    storage::StoredSeats seats = seating_.stored();
    seats.rematch = rematch;
    seating_.assign(seats);
    publish();
}

void HomeTable::hand_over(const std::function<void(const Game&, const std::vector<Holder>&)>& take) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    take(*game_, seating_.stored().holders);
    stop_thinking();
}

std::optional<int> HomeTable::seat_named(const Visitor& visitor, const std::string& nick) {
    const std::scoped_lock lock(mutex_);
    if (!seating_.seats_of(visitor.device).empty()) return std::nullopt;
    for (int seat = 0; seat < std::ssize(game_->seats()); ++seat) {
        if (is_named(seat, nick) && !seating_.holder(seat).device.empty()) return seat;
    }
    return std::nullopt;
}

Json HomeTable::sit(const Visitor& visitor, std::optional<int> seat, const std::string& nick, bool claim) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    const std::vector<Seat> seats = game_->seats();
    if (seat && (*seat >= std::ssize(seats) || seats[*seat].level != storage::person)) Fields::reject("seat");
    seating_.adopt_if_unseated(static_cast<int>(seats.size()));
    if (!seat) {
        if (seating_.is_vacant()) seat_everyone(visitor.device);
    } else if (const Holder holder = seating_.holder(*seat);
               !holder.device.empty() && holder.device != visitor.device) {
        if (!claim && !is_named(*seat, nick)) throw Refusal(Status::conflict, "web.seat_taken");
        claim_seat(visitor, *seat);
    } else {
        // The nick of a player who takes a second seat belongs to their first.
        const bool is_guest = (seats[*seat].nick.empty() || seats[*seat].is_guests) &&
                              std::ssize(seating_.seats_of(visitor.device)) == (holder.device.empty() ? 0 : 1);
        if (is_guest && !nick.empty()) game_->name_guest(*seat, nick);
        const bool keeps_nick = is_guest && game_->seats().at(*seat).nick.empty();
        seating_.assign(*seat, seated(visitor.device, {.nick = keeps_nick ? nick : "", .displaced = holder.displaced}));
        take_change();
        start_thinking();
    }
    return publish(&visitor);
}

Json HomeTable::leave(const Visitor& visitor, int seat) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (seat >= std::ssize(game_->seats())) Fields::reject("seat");
    if (!may_free(visitor, seat)) throw Refusal(Status::forbidden, "web.not_your_seat");
    if (const Request* claim = open_request(Ask::seat, seat)) {
        hand_seat(seat, seated(claim->device, seating_.holder(seat)), "web.seat_moved");
    } else {
        seating_.assign(seat, {.displaced = seating_.holder(seat).displaced});
        if (game_->seats()[seat].is_guests) game_->name_guest(seat, "");
        take_change();
    }
    return publish(&visitor);
}

bool HomeTable::reload() {
    game_->reload();
    return seating_.reload();
}

bool HomeTable::awaits_guest() const {
    const std::vector<Seat> seats = game_->seats();
    const auto is_persons = [&](int seat) { return seat < std::ssize(seats) && seats[seat].level == storage::person; };
    return !seating_.is_vacant() && std::ranges::any_of(seats_of(""), is_persons);
}

Message HomeTable::name_in(int seat) const {
    const std::string guest = seating_.holder(seat).nick;
    return guest.empty() ? game_->seats().at(seat).name : views::as_is(guest);
}

Json HomeTable::seats_for(const Visitor& visitor) const {
    Json listed = Json::array();
    for (int seat = 0; const Seat& each : game_->seats()) {
        const Holder holder = seating_.holder(seat);
        const char* held = audience_.has(holder.device) ? "other" : "away";
        if (holder.device.empty()) held = "free";
        if (holder.device == visitor.device) held = "you";
        if (each.level != storage::person) held = "computer";
        listed.push_back(
            object_of({{"name", holder.nick.empty() ? catalogue_of(visitor.language).text(each.name) : holder.nick},
                       {"named", !each.nick.empty() || !holder.nick.empty()},
                       {"level", each.level},
                       {"held", held},
                       {"was_yours", holder.displaced.contains(visitor.device)},
                       {"may_free", may_free(visitor, seat++)}}));
    }
    return listed;
}

bool HomeTable::is_named(int seat, const std::string& nick) const {
    const std::string given = game_->seats().at(seat).nick;
    return !nick.empty() && fold_case(nick) == fold_case(given.empty() ? seating_.holder(seat).nick : given);
}

bool HomeTable::may_free(const Visitor& visitor, int seat) const {
    const std::string holder = seating_.holder(seat).device;
    return holder == visitor.device || (visitor.is_host && !holder.empty() && !audience_.has(holder));
}

void HomeTable::claim_seat(const Visitor& visitor, int seat) {
    Holder holder = seating_.holder(seat);
    if (just_displaced_.contains(seat) && just_displaced_.at(seat) == visitor.device) {
        hand_seat(seat, seated(visitor.device, holder), "web.seat_regained");
    } else if (!audience_.has(holder.device)) {
        holder.displaced.insert(holder.device);
        hand_seat(seat, seated(visitor.device, holder), "web.seat_moved");
        just_displaced_[seat] = holder.device;
    } else {
        // One request at a time, so that the holder's yes goes to the device that they were asked about.
        const auto [claim, is_new] =
            requests_.try_emplace({Ask::seat, seat}, Request{Ask::seat, visitor.device, {{seat}}, {visitor.device}});
        if (claim->second.device != visitor.device) throw Refusal(Status::conflict, "web.seat_taken");
        if (is_new) tell({});  // Or a second refusal would be no news.
    }
}

void HomeTable::hand_seat(int seat, const Holder& next, const char* notice) {
    seating_.assign(seat, next);
    requests_.erase({Ask::seat, seat});
    requests_.erase({Ask::second_try, 0});
    just_displaced_.erase(seat);
    notice_ = {notice, {{"name", name_in(seat)}}};
}

void HomeTable::seat_everyone(const std::string& device) {
    storage::StoredSeats all = seating_.stored();
    all.holders.resize(game_->seats().size());
    for (Holder& holder : all.holders) holder = seated(device, holder);
    reseat(all);
}

void HomeTable::reseat(storage::StoredSeats seats) {
    const std::vector<Seat> places = game_->seats();
    seats.holders.resize(places.size());
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
        if (places[seat].level != storage::person) seats.holders[seat] = {};
        if (!places[seat].nick.empty()) seats.holders[seat].nick.clear();
    }
    seating_.assign(seats);
}

}  // namespace sobremesa::service
