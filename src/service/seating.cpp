// Looking seats up, and storing their changes.
#include "service/seating.hpp"

#include <algorithm>

#include "storage/stored_json.hpp"

namespace sobremesa::service {

Seating::Seating(storage::DataDir dir, const Path& folder, int number)
    : dir_(std::move(dir)), file_(storage::seats_file(folder, number)), may_write_(true) {
    try {
        stored_ = storage::read_seats(file_);
    } catch (const storage::DamagedFile& failure) {
        dir_.warn(failure.message());
    } catch (const Failure& failure) {
        dir_.warn(failure.message());
        may_write_ = false;
    }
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
    stored_ = seats;
    if (may_write_) dir_.attempt([&] { write_seats(file_, stored_); });
}

void Seating::assign(int seat, const Holder& holder) {
    storage::StoredSeats seats = stored_;
    if (seat >= std::ssize(seats.holders)) seats.holders.resize(seat + 1);
    seats.holders[seat] = holder;
    assign(seats);
}

}  // namespace sobremesa::service
