// Looking seats up, and storing their changes.
#include "service/home/seating.hpp"

#include <algorithm>

#include "service/refusal.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::service {
namespace {

/// The `current` seats, with the changes that lead from `before` to `after`. Throws a Refusal if both changed one seat.
storage::StoredSeats with_changes(storage::StoredSeats current, storage::StoredSeats before,
                                  const storage::StoredSeats& after) {
    current.holders.resize(std::max(current.holders.size(), after.holders.size()));
    before.holders.resize(current.holders.size());
    for (std::size_t seat = 0; seat < after.holders.size(); ++seat) {
        if (after.holders[seat] == before.holders[seat]) continue;
        if (current.holders[seat] != before.holders[seat]) throw Refusal(Status::conflict, "web.seat_taken");
        current.holders[seat] = after.holders[seat];
    }
    if (after.rematch != before.rematch) current.rematch = after.rematch;
    return current;
}

}  // namespace

Seating::Seating(storage::DataDir dir, const Path& folder, int number)
    : dir_(std::move(dir)), file_(storage::seats_file(folder, number)), may_write_(true) {
    reload();
}

bool Seating::reload() {
    if (!may_write_) return false;
    const storage::StoredSeats before = stored_;
    try {
        const auto text = read_file(file_, storage::max_json_bytes);
        if (text && std::exchange(seen_, text) != text) stored_ = storage::seats_in(file_, *text);
    } catch (const storage::DamagedFile& failure) {
        dir_.warn(failure.message());
    } catch (const Failure& failure) {
        dir_.warn(failure.message());
        may_write_ = false;
    }
    return stored_ != before;
}

Holder Seating::holder(int seat) const { return seat < std::ssize(stored_.holders) ? stored_.holders[seat] : Holder(); }

std::vector<int> Seating::seats_of(const std::string& device) const {
    std::vector<int> seats;
    for (int seat = 0; seat < std::ssize(stored_.holders); ++seat) {
        if (holds(device, seat)) seats.push_back(seat);
    }
    return seats;
}

bool Seating::has_player(const std::string& device) const {
    return std::ranges::any_of(
        stored_.holders, [&](const Holder& each) { return each.device == device || each.displaced.contains(device); });
}

void Seating::adopt_if_unseated(int seats) {
    if (!stored_.holders.empty()) return;
    stored_.holders.resize(seats);
    stored_.is_adopted = true;
}

void Seating::assign(const storage::StoredSeats& seats) {
    if (seats == stored_) return;
    const storage::StoredSeats known = stored_;
    std::optional<storage::PartAccess> access;
    if (may_write_)
        dir_.attempt([&] { access.emplace(dir_, file_.parent_path().parent_path().filename().string() + " seats"); });
    stored_ = reload() ? with_changes(stored_, known, seats) : seats;
    if (!may_write_ || !access) return;
    dir_.attempt([&] {
        write_seats(file_, stored_);
        seen_ = read_file(file_, storage::max_json_bytes);
    });
}

void Seating::assign(int seat, const Holder& holder) {
    storage::StoredSeats seats = stored_;
    if (seat >= std::ssize(seats.holders)) seats.holders.resize(seat + 1);
    seats.holders[seat] = holder;
    assign(seats);
}

}  // namespace sobremesa::service
