// What a device is shown of a shared table.
#include <fmt/format.h>

#include "service/shared/shared_table.hpp"
#include "storage/levels.hpp"
#include "views/phrases.hpp"

namespace sobremesa::service {

std::vector<int> SharedTable::seats_of(const std::string& device) const {
    return sitting_->seats_of(tag_of(secret_, device));
}

Json SharedTable::seats_for(const Visitor& visitor) const {
    const std::string tag = tag_of(secret_, visitor.device);
    Json listed = Json::array();
    for (std::size_t seat = 0; const Seat& each : game_->seats()) {
        const Sitting::Place& place = sitting_->places()[seat++];
        const char* held = place.holder == tag ? "you" : "other";
        if (place.holder.empty()) held = each.level == storage::person ? "free" : "computer";
        listed.push_back(object_of({{"name", catalogue_of(visitor.language).text(each.name)},
                                    {"named", !each.nick.empty()},
                                    {"level", each.level},
                                    {"held", held},
                                    {"was_yours", place.displaced.contains(tag)},
                                    {"may_free", place.holder == tag}}));
    }
    return listed;
}

Json SharedTable::sharing_for(const Visitor& visitor) const {
    const storage::SharedGame& shared = copy_.game;
    const std::vector<Seat> seats = game_->seats();
    const bool is_computers = !game_->is_over() && seats[game_->player()].level != storage::person;
    const std::vector<int> drivers = sitting_->seats_of(sitting_->driver());
    const bool waits_for_driver = is_computers && !computers_pause() && !drivers.empty();
    const bool is_own_turn = !game_->is_over() && std::ranges::count(seats_of(visitor.device), game_->player()) > 0;
    const views::Catalogue& catalogue = catalogue_of(visitor.language);
    return object_of({{"link", link_},
                      {"key", shared.key},
                      {"round", shared.round},
                      {"live", shared.is_live},
                      {"hints", shared.has_hints},
                      {"acts", copy_.acts},
                      {"waits_for_you", is_own_turn || is_asked(visitor)},
                      {"is_to_send", is_to_send(visitor)},
                      {"computer_with", waits_for_driver ? Json(catalogue.text(seats[drivers.front()].name)) : Json()},
                      {"filed", copy_.filed.empty() ? Json() : Json(copy_.filed)},
                      {"news", news_for(visitor)}});
}

Json SharedTable::with_company(const Visitor& visitor, Json state) const {
    Json second_try;
    if (const auto& request = sitting_->request()) {
        const std::vector<Seat> seats = game_->seats();
        std::vector<Message> others;
        for (const int seat : sitting_->awaited()) others.push_back(seats[seat].name);
        // Those who were asked may have left their seats since, and then the next to ask settles it.
        if (others.empty()) others.push_back(seats[request->seat].name);
        const Message text{
            request->step == sessions::undo_step ? "apart.asks_undo" : "apart.asks",
            {{"name", seats[request->seat].name}, {"what", request->consent.what}, {"others", views::list_of(others)}}};
        second_try = {{"asks_you", is_asked(visitor)}, {"text", catalogue_of(visitor.language).text(text)}};
    }
    const std::string next = fmt::format("{}/{}-{}", name().game, copy_.game.evening, copy_.game.round + 1);
    return object_of({{"number", copy_.filed.empty() ? name().number : TableName::parse(copy_.filed).number},
                      {"next", has_rematch_ ? Json(next) : Json()},
                      {"may_delete", may_erase(visitor)},
                      {"undo_request", second_try},
                      {"seat_requests", Json::array()},
                      {"delete_request", nullptr}},
                     std::move(state));
}

std::optional<std::chrono::milliseconds> SharedTable::computers_pause() const {
    // Whoever has just moved may lock their phone, or send the game on, at any moment.
    return copy_.tags.contains(sitting_->driver()) ? std::optional(std::chrono::milliseconds()) : std::nullopt;
}

bool SharedTable::is_asked(const Visitor& visitor) const {
    const std::vector<int> own = seats_of(visitor.device);
    std::vector<int> awaited = sitting_->awaited();
    if (awaited.empty() && sitting_->request()) awaited.push_back(sitting_->request()->seat);
    return std::ranges::find_first_of(own, awaited) != own.end();
}

bool SharedTable::is_to_send(const Visitor& visitor) const {
    const std::vector<int> own = seats_of(visitor.device);
    if (!copy_.is_unsent || own.empty()) return false;
    if (game_->is_over() || game_->is_open_to_all() || sitting_->request()) return true;
    const bool is_computers = game_->seats()[game_->player()].level != storage::person;
    return is_computers ? !computers_pause() : std::ranges::count(own, game_->player()) == 0;
}

bool SharedTable::may_erase(const Visitor& visitor) const {
    const std::string tag = tag_of(secret_, visitor.device);
    const auto is_neighbours = [&](const Sitting::Place& place) {
        return place.holder != tag && copy_.tags.contains(place.holder);
    };
    return visitor.is_host || (copy_.tags.contains(tag) && std::ranges::none_of(sitting_->places(), is_neighbours));
}

Json SharedTable::news_for(const Visitor& visitor) const {
    constexpr std::size_t most_lines = 24;
    const views::Catalogue& catalogue = catalogue_of(visitor.language);
    const std::string tag = tag_of(secret_, visitor.device);
    const std::vector<int> own = seats_of(visitor.device);
    Json lines = Json::array();
    const auto add_line = [&](const News& news, bool is_loss) {
        lines.insert(lines.begin(),
                     object_of({{"text", catalogue.text(news.text)}, {"rolls", news.rolls}, {"loss", is_loss}}));
    };
    const std::vector<Sitting::Happening>& story = sitting_->story();
    for (auto each = story.rbegin(); each != story.rend() && lines.size() < most_lines; ++each) {
        const bool is_own = each->only_for.empty() && std::ranges::count(own, each->seat) > 0;
        if (is_own && each->is_move) break;
        const bool is_own_arrival = is_own && each->news.text.key == "apart.sat";
        if (each->only_for == tag || (each->only_for.empty() && !is_own_arrival))
            add_line(each->news, each->only_for == tag);
    }
    if (copy_.has_lost_play) add_line({{"apart.lost_play"}}, true);
    return lines;
}

}  // namespace sobremesa::service
