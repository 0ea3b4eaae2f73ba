// Replaying plays and notes.
#include "service/shared/sitting.hpp"

#include "base/text.hpp"
#include "storage/levels.hpp"

namespace sobremesa::service {
namespace {

/// Takes the first word off a text.
std::string_view take_word(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    return word;
}

}  // namespace

Sitting::Sitting(std::shared_ptr<Game> game, const std::vector<storage::SharedEntry>& entries)
    : game_(std::move(game)), seats_(game_->seats()), places_(seats_.size()) {
    for (const storage::SharedEntry& entry : entries) {
        const bool has_seat = entry.seat < std::ssize(seats_);
        if (entry.is_play()) {
            if (!has_seat || !make(entry.text, entry)) throw Failure("link.damaged", {});
        } else if (!has_seat || !take(entry)) {
            story_.push_back({.news = {{"apart.too_late"}}, .only_for = entry.by});
        }
    }
}

std::vector<int> Sitting::seats_of(const std::string& tag) const {
    std::vector<int> held;
    for (int seat = 0; seat < std::ssize(places_); ++seat) {
        if (places_[seat].holder == tag && seats_[seat].level == storage::person) held.push_back(seat);
    }
    return held;
}

std::optional<int> Sitting::seat_of_name(const std::string& name) const {
    for (int seat = 0; seat < std::ssize(seats_) && !name.empty(); ++seat) {
        if (seats_[seat].level == storage::person && fold_case(seats_[seat].nick) == fold_case(name)) return seat;
    }
    return std::nullopt;
}

std::vector<int> Sitting::awaited() const {
    std::vector<int> seats = request_ ? request_->consent.seats : std::vector<int>();
    std::erase_if(seats, [&](int seat) {
        return places_[seat].holder.empty() || request_->agreed.contains(places_[seat].holder);
    });
    return seats;
}

std::string Sitting::driver() const {
    for (std::size_t step = 0; step < places_.size(); ++step) {
        const std::string& holder = places_[(last_mover_ + step) % places_.size()].holder;
        if (!holder.empty()) return holder;
    }
    return "";
}

bool Sitting::make(std::string_view step, const storage::SharedEntry& entry) {
    const auto undo = step == sessions::undo_step ? game_->undo() : std::nullopt;
    if (!game_->replay(step, entry.seat)) return false;
    ++moment_;
    request_.reset();
    if (seats_[entry.seat].level == storage::person) last_mover_ = entry.seat;
    if (undo || game_->travel_of(step) == sessions::Travel::note) {
        // Whoever joins late begins on the device that added them.
        seats_ = game_->seats();
        places_.resize(seats_.size(), {seats_.back().level == storage::person ? entry.by : ""});
        last_mover_ = std::min(last_mover_, static_cast<int>(seats_.size()) - 1);
    }
    if (undo) {
        story_.push_back({{{"web.undone", {{"what", undo->consent.what}}}}, entry.seat});
    } else if (auto news = game_->news()) {
        story_.push_back({std::move(*news), entry.seat, entry.is_play()});
    }
    return true;
}

bool Sitting::take(const storage::SharedEntry& note) {
    std::string_view rest = note.text;
    const std::string_view verb = take_word(rest);
    if (seats_[note.seat].level != storage::person) return false;
    if (verb == verbs::sit || verb == verbs::claim) {
        verb == verbs::sit ? sit(note, std::string(rest)) : seat(note.seat, note.by);
        return true;
    }
    // A person may resign in one browser before it has heard that their seat is in another.
    const bool is_holder = places_[note.seat].holder == note.by;
    if (verb == verbs::step) return (is_holder || places_[note.seat].displaced.contains(note.by)) && make(rest, note);
    if (!is_holder) return false;
    if (verb == verbs::leave) {
        places_[note.seat].holder.clear();
        tell("apart.left", note.seat);
        return true;
    }
    if (parse_natural(take_word(rest)) != moment_) return false;
    if (verb == verbs::ask) return ask(note, rest);
    if (verb != verbs::decline) return false;
    if (std::exchange(request_, std::nullopt)) tell("web.undo_declined_by", note.seat);
    return true;
}

void Sitting::sit(const storage::SharedEntry& note, const std::string& name) {
    int place = seat_of_name(name).value_or(note.seat);
    const std::string& holder = places_[place].holder;
    if (!holder.empty() && holder != note.by && !seat_of_name(name)) {
        std::vector<int> free = seats_of("");
        std::erase_if(free, [&](int seat) { return !seats_[seat].nick.empty(); });
        story_.push_back({.news = {{free.empty() ? "apart.seat_lost" : "apart.moved_seat"}}, .only_for = note.by});
        if (free.empty()) return;
        place = free.front();
    }
    if (seats_[place].nick.empty() && !name.empty()) {
        storage::DataDir().quiet().attempt([&] { game_->introduce(place, name); });
        seats_ = game_->seats();
    }
    seat(place, note.by);
}

void Sitting::seat(int seat, const std::string& tag) {
    Place& place = places_[seat];
    const std::string former = std::exchange(place.holder, tag);
    if (former == tag) return;
    if (!former.empty()) place.displaced.insert(former);
    place.displaced.erase(tag);
    tell(former.empty() ? "apart.sat" : "web.seat_moved", seat);
}

bool Sitting::ask(const storage::SharedEntry& note, std::string_view step) {
    if (!request_) {
        const auto undo = step == sessions::undo_step ? game_->undo() : std::nullopt;
        Consent consent = undo ? undo->consent : Consent();
        if (!undo) storage::DataDir().quiet().attempt([&] { consent = game_->consent_to(step); });
        if (consent.what.key.empty()) return false;
        // Nobody can see that the others are looking, so all are asked. Only a score pad is everybody's to mend.
        if (!game_->is_open_to_all()) consent.seats = game_->concerned();
        request_ = {std::string(step), note.seat, std::move(consent)};
    }
    if (request_->step != step) return false;
    request_->agreed.insert(note.by);
    if (!awaited().empty()) return true;
    const Request granted = *std::exchange(request_, std::nullopt);
    return make(granted.step, {note.clock, places_[granted.seat].holder, granted.seat});
}

void Sitting::tell(const char* key, int seat) { story_.push_back({{{key, {{"name", seats_[seat].name}}}}, seat}); }

}  // namespace sobremesa::service
