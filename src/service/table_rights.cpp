// What a device may do at a table: for which seat it moves, and whether it may have advice.
#include "service/table.hpp"

namespace sobremesa::service {

Search Table::advise(const Call& call) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    require_current(call);
    if (!allows_hints()) throw Refusal(Status::forbidden, "apart.no_hints");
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
    const std::vector<int> own = seats_of(visitor.device);
    const auto if_own = [&](int seat) {
        return std::ranges::count(own, seat) > 0 ? std::optional(seat) : std::nullopt;
    };
    if (own.empty()) return std::nullopt;
    if (action == Action::play && !game_->is_open_to_all()) return if_own(game_->player());
    if (action == Action::undo && undo_ && undo_->owner) return if_own(*undo_->owner);
    return if_own(game_->player()).value_or(own.front());
}

int Table::require_seat(const Call& call, Action action) const {
    const bool names_seat = action == Action::leave && call.fields.has("seat");
    const auto seat = names_seat ? call.fields.number("seat") : seat_for(call.visitor, action);
    const std::vector<int> own = seats_of(call.visitor.device);
    if (!seat || std::ranges::count(own, *seat) == 0) throw Refusal(Status::forbidden, "web.not_your_seat");
    const bool is_in_doubt = action == Action::leave && !names_seat && *seat != game_->player() && own.size() > 1;
    if (is_in_doubt || *seat >= std::ssize(game_->seats())) Fields::reject("seat");
    return *seat;
}

}  // namespace sobremesa::service
