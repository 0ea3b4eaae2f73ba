// People's moves at a table: who may make each, and the others' consent to a second try.
#include "service/home/home_table.hpp"
#include "storage/levels.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {

using sessions::Step;

Json HomeTable::move(const Call& call) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    require_current(call);
    const Request* open = open_request(Ask::second_try);
    Request request = is_asked(call.visitor, open) && call.fields.text("action") == "undo" ? *open : request_in(call);
    request.agreed.insert(call.visitor.device);
    const Argument what{"what", request.consent.what};
    const bool is_undo = request.move.action == Action::undo;
    if (const std::vector<Message> others = yet_to_agree(request); !others.empty()) {
        const Message asking = is_undo ? said_of(request.device, "web.undo_asked_by", "web.undo_asked", {})
                                       : said_of(request.device, "web.leave_asked_by", "web.leave_asked", {});
        notice_ = {"web.consent_asked", {{"asking", asking}, what, {"others", views::list_of(others)}}};
        requests_[{Ask::second_try, 0}] = std::move(request);
        return publish(&call.visitor);
    }
    std::optional<Message> notice;
    if (is_undo) notice = said_of(request.device, "web.undone_by", "web.undone", {what});
    const auto seats_before = static_cast<int>(game_->seats().size());
    const Step step = as_illegal([&] { return request.move.make(request.seat); });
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

void HomeTable::play_for_computer(const Move& move) {
    if (move.make(game_->player()) == Step::refused) throw Failure("web.illegal", {});
}

HomeTable::Request HomeTable::request_in(const Call& call) const {
    Request request{.device = call.visitor.device, .move = game_->parse(call.fields)};
    request.seat = require_seat(call, request.move.action);
    if (request.move.action == Action::undo) {
        if (!undo_) throw Illegal("game.nothing_to_undo", {});
        request.consent = undo_->consent;
    } else if (request.move.consent) {
        request.consent = as_illegal([&] { return request.move.consent(request.seat); });
    }
    // Whoever has agreed is not asked again because the same thing is.
    const Request* open = open_request(Ask::second_try);
    return open != nullptr && open->move.action == Action::undo && request.move.action == Action::undo ? *open
                                                                                                       : request;
}

Message HomeTable::said_of(const std::string& device, const char* key, const char* nameless,
                           std::vector<Argument> arguments) const {
    const std::vector<int> seats = seating_.seats_of(device);
    if (seats.size() != 1) return {nameless, std::move(arguments)};
    arguments.emplace_back("name", name_in(seats.front()));
    return {key, std::move(arguments)};
}

}  // namespace sobremesa::service
