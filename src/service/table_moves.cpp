// People's moves at a table: who may make each, and the others' consent to an undo.
#include "service/table.hpp"
#include "storage/levels.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {

using sessions::Step;

Json Table::move(const Call& call) {
    const std::scoped_lock lock(mutex_);
    // Saving compares the game with its file, so a move reads the file no sooner unless it looks stale already.
    if (is_erased_ || call.fields.text("version") != version_) catch_up();
    require_current(call);
    const Move move = game_->parse(call.fields);
    const int seat = require_seat(call, move.action);
    std::optional<Message> notice;
    if (move.action == Action::undo && undo_) {
        if (!agree_to_undo(call.visitor)) return publish(&call.visitor);
        notice = {"web.undone_by", {{"name", name_in(undo_->owner.value_or(seat))}, {"what", undo_->what}}};
    }
    const auto seats_before = static_cast<int>(game_->seats().size());
    const Step step = as_illegal([&] { return move.make(seat); });
    if (step == Step::refused) throw Illegal("web.illegal", {});
    take_change();
    start_thinking();
    if (step == Step::overtaken) {
        publish();
        throw Refusal(Status::conflict, "web.stale");
    }
    for (const int own : seating_.seats_of(call.visitor.device)) just_displaced_.erase(own);
    // Whoever joins late begins on the device that added them.
    const std::vector<Seat> seats = game_->seats();
    for (int added = seats_before; added < std::ssize(seats); ++added) {
        if (seats[added].level == storage::person) seating_.assign(added, {call.visitor.device});
    }
    notice_ = notice;
    return publish(&call.visitor);
}

Json Table::decline_undo(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    const auto seat = seat_for(visitor, Action::undo);
    if (!seat) throw Refusal(Status::forbidden, "web.not_your_seat");
    if (!undo_awaits_.empty()) notice_ = {"web.undo_declined", {{"name", name_in(*seat)}}};
    undo_awaits_.clear();
    return publish(&visitor);
}

Search Table::advise(const Call& call) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    require_current(call);
    std::ignore = require_seat(call, Action::play);
    Search search = game_->advise(call);
    if (take_change()) publish();
    return search;
}

Search Table::explain(const Call& call) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    return game_->explain(call);
}

void Table::require_current(const Call& call) const {
    if (call.fields.text("version") != version_) throw Refusal(Status::conflict, "web.stale");
}

std::optional<int> Table::seat_for(const Visitor& visitor, Action action) const {
    const std::vector<int> own = seating_.seats_of(visitor.device);
    const auto if_own = [&](int seat) {
        return std::ranges::count(own, seat) > 0 ? std::optional(seat) : std::nullopt;
    };
    if (own.empty()) return std::nullopt;
    if (action == Action::play && !game_->is_open_to_all()) return if_own(game_->player());
    if (action == Action::undo && undo_ && undo_->owner) {
        const auto asked = std::ranges::find_first_of(undo_awaits_, own);
        return asked != undo_awaits_.end() ? *asked : if_own(*undo_->owner);
    }
    return if_own(game_->player()).value_or(own.front());
}

int Table::require_seat(const Call& call, Action action) const {
    const bool names_seat = action == Action::leave && call.fields.has("seat");
    const auto seat = names_seat ? call.fields.number("seat") : seat_for(call.visitor, action);
    if (!seat || !seating_.holds(call.visitor.device, *seat)) throw Refusal(Status::forbidden, "web.not_your_seat");
    const bool is_in_doubt = action == Action::leave && !names_seat && *seat != game_->player() &&
                             seating_.seats_of(call.visitor.device).size() > 1;
    if (is_in_doubt || *seat >= std::ssize(game_->seats())) Fields::reject("seat");
    return *seat;
}

bool Table::agree_to_undo(const Visitor& visitor) {
    if (!undo_ || !undo_->owner) return true;
    if (undo_awaits_.empty()) undo_awaits_ = undo_->others;
    std::erase_if(undo_awaits_, [&](int seat) {
        return seating_.holds(visitor.device, seat) || seating_.holder(seat).device.empty();
    });
    if (undo_awaits_.empty()) return true;
    std::vector<Message> others;
    others.reserve(undo_awaits_.size());
    for (const int seat : undo_awaits_) others.push_back(name_in(seat));
    notice_ = {"web.undo_asked", {{"name", name_in(*undo_->owner)}, {"others", views::list_of(others)}}};
    return false;
}

}  // namespace sobremesa::service
