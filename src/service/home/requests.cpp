// What the devices at a table ask of one another: a second try, a seat, and deleting the game.
#include "service/home/home_table.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {

void HomeTable::erase(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (!may_erase(visitor)) throw Refusal(Status::forbidden, "web.delete_not_yours");
    game_->require_erasable();
    Request& request = requests_.try_emplace({Ask::deletion, 0}, Request{Ask::deletion}).first->second;
    request.agreed.insert(visitor.device);
    if (const std::vector<Message> others = yet_to_agree(request); !visitor.is_host && !others.empty()) {
        tell({});  // Or a second refusal would be no news.
        publish();
        throw Refusal(Status::conflict, "web.delete_asked", {{"others", views::list_of(others)}});
    }
    requests_.erase({Ask::deletion, 0});
    game_->erase();
    close(&visitor);
}

Json HomeTable::decline(const Visitor& visitor, Ask ask, int seat) {
    const std::scoped_lock lock(mutex_);
    const Request* request = open_request(ask, seat);
    const bool keeps_seat = ask == Ask::seat && is_asked(visitor, request);
    const bool is_stranger = ask == Ask::seat ? request != nullptr && !keeps_seat && request->device != visitor.device
                                              : seating_.seats_of(visitor.device).empty();
    if (ask == Ask::deletion && !may_erase(visitor)) throw Refusal(Status::forbidden, "web.delete_not_yours");
    if (ask != Ask::deletion && is_stranger) throw Refusal(Status::forbidden, "web.not_your_seat");
    if (requests_.erase({ask, seat}) == 0) return publish(&visitor);
    if (ask == Ask::second_try) tell(said_of(visitor.device, "web.undo_declined_by", "web.undo_declined", {}));
    if (ask == Ask::deletion) tell(Message{"web.delete_declined"});
    if (keeps_seat) tell(Message{"web.seat_kept", {{"name", name_in(seat)}}});
    return publish(&visitor);
}

void HomeTable::follow_move() {
    if (settings_.one_device) seat_everyone(only_device);
    std::erase_if(requests_, [&](const auto& each) {
        return each.second.ask != Ask::seat || each.first.second >= std::ssize(game_->seats());
    });
}

bool HomeTable::only_watches(const std::string& device) const {
    const auto is_its = [&](const auto& each) { return each.second.device == device; };
    return !seating_.has_player(device) && std::ranges::none_of(requests_, is_its);
}

void HomeTable::tell(std::optional<Message> notice) {
    if (open_request(Ask::second_try) == nullptr) notice_ = std::move(notice);
}

bool HomeTable::may_erase(const Visitor& visitor) const {
    return visitor.is_host || (!seating_.stored().is_adopted && seating_.has_player(visitor.device));
}

const HomeTable::Request* HomeTable::open_request(Ask ask, int seat) const {
    const auto found = requests_.find({ask, seat});
    return found != requests_.end() ? &found->second : nullptr;
}

std::set<std::string> HomeTable::awaited_at(int seat, const Request& request) const {
    // A deletion concerns every seat, and also whoever has had one taken from them.
    const Holder holder = seating_.holder(seat);
    std::set<std::string> devices = request.ask == Ask::deletion ? holder.displaced : std::set<std::string>();
    if (request.ask == Ask::deletion || std::ranges::count(request.consent.seats, seat) > 0)
        devices.insert(holder.device);
    std::erase_if(devices,
                  [&](const std::string& device) { return device.empty() || request.agreed.contains(device); });
    return devices;
}

std::vector<Message> HomeTable::yet_to_agree(const Request& request) const {
    std::vector<Message> names;
    for (int seat = 0; seat < std::ssize(seating_.stored().holders); ++seat) {
        if (!awaited_at(seat, request).empty() && seat < std::ssize(game_->seats())) names.push_back(name_in(seat));
    }
    return names;
}

bool HomeTable::is_asked(const Visitor& visitor, const Request* request) const {
    for (int seat = 0; request != nullptr && seat < std::ssize(seating_.stored().holders); ++seat) {
        if (awaited_at(seat, *request).contains(visitor.device)) return true;
    }
    return false;
}

Json HomeTable::with_company(const Visitor& visitor, Json state) const {
    Json second_try;
    Json seats = Json::array();
    Json deletion;
    for (const auto& [key, request] : requests_) {
        const bool asks_you = is_asked(visitor, &request);
        const bool takes_part = asks_you || request.agreed.contains(visitor.device);
        if (request.ask == Ask::second_try)
            second_try = {{"asks_you", asks_you},
                          {"text", notice_ ? catalogue_of(visitor.language).text(*notice_) : ""}};
        if (request.ask == Ask::seat && takes_part) seats.push_back({{"seat", key.second}, {"asks_you", asks_you}});
        // Those who were asked may have left their seats since.
        if (request.ask != Ask::deletion || !seating_.has_player(visitor.device) || yet_to_agree(request).empty())
            continue;
        const Message waiting{"web.delete_asked", {{"others", views::list_of(yet_to_agree(request))}}};
        deletion = {{"asks_you", asks_you},
                    {"text", catalogue_of(visitor.language).text(asks_you ? Message{"page.delete_asked"} : waiting)}};
    }
    const int rematch = seating_.stored().rematch;
    return object_of({{"number", name().number},
                      {"next", rematch == 0 ? Json() : Json(name().numbered(rematch).text())},
                      {"may_delete", may_erase(visitor)},
                      {"undo_request", second_try},
                      {"seat_requests", seats},
                      {"delete_request", deletion}},
                     std::move(state));
}

}  // namespace sobremesa::service
