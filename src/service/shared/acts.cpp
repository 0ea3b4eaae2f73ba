// What devices do at a shared table, each of which becomes a note or some plays.
#include <fmt/format.h>

#include "service/shared/shared_table.hpp"
#include "storage/levels.hpp"

namespace sobremesa::service {

using sessions::Travel;

std::optional<int> SharedTable::seat_named(const Visitor& visitor, const std::string& nick) {
    const std::scoped_lock lock(mutex_);
    const auto seat = seats_of(visitor.device).empty() ? sitting_->seat_of_name(nick) : std::nullopt;
    return seat && !sitting_->places()[*seat].holder.empty() ? seat : std::nullopt;
}

Json SharedTable::sit(const Visitor& visitor, std::optional<int> seat, const std::string& nick, bool claim) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    const std::string tag = tag_of(secret_, visitor.device);
    const std::vector<Seat> seats = game_->seats();
    const std::vector<int> own = seats_of(visitor.device);
    const auto named = sitting_->seat_of_name(nick);
    if (!seat) {
        const std::vector<int> free = sitting_->seats_of("");
        if (!own.empty() || (free.empty() && !named)) return publish(&visitor);
        const auto nameless = std::ranges::find(free, "", [&](int each) { return seats[each].nick; });
        seat = named;
        if (!seat) seat = nameless != free.end() ? *nameless : free.front();
    }
    if (*seat >= std::ssize(seats) || seats[*seat].level != storage::person) Fields::reject("seat");
    const Sitting::Place& place = sitting_->places()[*seat];
    if (!place.holder.empty() && place.holder != tag) {
        // Whoever plays here already can only take back a seat that was theirs.
        const bool may_claim = own.empty() || place.displaced.contains(tag);
        if (!may_claim || (!claim && named != seat)) throw Refusal(Status::conflict, "web.seat_taken");
        return note(visitor, *seat, std::string(verbs::claim));
    }
    // The nick of a player who takes a second seat belongs to their first.
    const bool is_their_name = !nick.empty() && seats[*seat].nick.empty() && (!named || own.empty());
    if (!is_their_name && place.holder == tag) return publish(&visitor);
    if (!is_their_name) return note(visitor, *seat, std::string(verbs::sit));
    game_->introduce(*seat, nick);  // It says what is wrong with a name, which a replay would only leave out.
    replay();
    return note(visitor, *seat, fmt::format("{} {}", verbs::sit, nick));
}

Json SharedTable::leave(const Visitor& visitor, int seat) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (std::ranges::count(seats_of(visitor.device), seat) == 0) throw Refusal(Status::forbidden, "web.not_your_seat");
    return note(visitor, seat, std::string(verbs::leave));
}

Json SharedTable::move(const Call& call) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    require_current(call);
    const Visitor& visitor = call.visitor;
    const auto ask = [&](int seat, std::string_view step) {
        return note(visitor, seat, fmt::format("{} {} {}", verbs::ask, sitting_->moment(), step));
    };
    const Move wanted = game_->parse(call.fields);
    if (wanted.action == Action::undo && is_asked(visitor))
        return ask(seats_of(visitor.device).front(), sitting_->request()->step);
    const int seat = require_seat(call, wanted.action);
    std::vector<std::string> steps{std::string(sessions::undo_step)};
    if (wanted.action == Action::undo && !undo_) throw Illegal("game.nothing_to_undo", {});
    if (wanted.action != Action::undo) steps = as_illegal([&] { return steps_of(wanted, seat); });
    if (wanted.action == Action::undo || !game_->consent_to(steps.back()).seats.empty()) {
        if (!sitting_->request()) return ask(seat, steps.back());
        if (sitting_->request()->step != steps.back()) throw Failure("apart.request_open", {});
        return publish(&visitor);
    }
    add_steps(tag_of(secret_, visitor.device), seat, steps);
    return publish(&visitor);
}

Json SharedTable::decline(const Visitor& visitor, Ask ask, int /*seat*/) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    const std::vector<int> own = seats_of(visitor.device);
    if (own.empty()) throw Refusal(Status::forbidden, "web.not_your_seat");
    if (ask != Ask::second_try || !sitting_->request()) return publish(&visitor);
    return note(visitor, own.front(), fmt::format("{} {}", verbs::decline, sitting_->moment()));
}

void SharedTable::play_for_computer(const Move& move) {
    const int seat = game_->player();
    const std::vector<std::string> steps = steps_of(move, seat);
    add_steps(sitting_->driver(), seat, steps);
}

void SharedTable::add(const std::string& tag, const storage::SharedGame& longer, bool is_quiet) {
    store([&](storage::SharedCopy& copy) {
        copy.game = joined(copy.game, longer);
        copy.has_lost_play = !has_plays_of(copy.game, longer);
        copy.tags.insert(tag);
        copy.is_unsent = true;
        if (!is_quiet) ++copy.acts;
    });
}

Json SharedTable::note(const Visitor& visitor, int seat, const std::string& text) {
    const std::string tag = tag_of(secret_, visitor.device);
    storage::SharedGame longer = copy_.game;
    longer.note(tag, seat, text);
    add(tag, longer);
    return publish(&visitor);
}

std::vector<std::string> SharedTable::steps_of(const Move& move, int seat) {
    const std::vector<std::string> before = game_->steps();
    if (move.make(seat) != sessions::Step::done) throw Failure("web.illegal", {});
    std::vector<std::string> steps = game_->steps();
    replay();  // Nobody sees the move, or its dice, until it has been stored.
    steps.erase(steps.begin(), std::ranges::mismatch(before, steps).in2);
    if (steps.empty()) throw Failure("web.illegal", {});
    return steps;
}

void SharedTable::add_steps(const std::string& tag, int seat, const std::vector<std::string>& steps) {
    storage::SharedGame longer = copy_.game;
    for (const std::string& step : steps) {
        if (game_->travel_of(step) == Travel::note) {
            longer.note(tag, seat, fmt::format("{} {}", verbs::step, step));
        } else {
            longer.play(seat, step);
        }
    }
    add(tag, longer, game_->travel_of(steps.back()) == Travel::quiet_play);
}

}  // namespace sobremesa::service
