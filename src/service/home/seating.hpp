// Which device holds each seat of a table. It is kept beside the saved game, so it outlives the program.
#pragma once

#include <optional>
#include <string>

#include "storage/data_dir.hpp"
#include "storage/seats_file.hpp"

namespace sobremesa::service {

using storage::Holder;

/// The seats of one saved game.
class Seating {
public:
    /// Reads the seats of the game with this number in `folder`. If they cannot be read, all are free.
    Seating(storage::DataDir dir, const Path& folder, int number);
    /// Seats that are not stored.
    Seating() = default;

    /// All that is kept.
    [[nodiscard]] const storage::StoredSeats& stored() const { return stored_; }
    /// Who holds a seat.
    [[nodiscard]] Holder holder(int seat) const;
    /// Whether the device holds that seat.
    [[nodiscard]] bool holds(const std::string& device, int seat) const { return holder(seat).device == device; }
    /// The seats that the device holds; with no device, the free ones.
    [[nodiscard]] std::vector<int> seats_of(const std::string& device) const;
    /// Whether the device holds a seat, or had one taken from it.
    [[nodiscard]] bool has_player(const std::string& device) const;
    /// Whether nobody holds a seat.
    [[nodiscard]] bool is_vacant() const { return seats_of("").size() == stored_.holders.size(); }

    /// Takes the stored seats if another copy of the program has changed them, and says whether so.
    bool reload();
    /// Comes before somebody sits down. If nobody ever has, the game is marked as adopted.
    void adopt_if_unseated(int seats);
    /// Changes the seats. If they cannot be stored that is a warning, and they last as long as the table. Throws
    /// a Refusal if another copy of the program has just changed one of the same seats.
    void assign(const storage::StoredSeats& seats);
    /// Changes one seat.
    void assign(int seat, const Holder& holder);

private:
    storage::DataDir dir_;
    Path file_;
    storage::StoredSeats stored_;
    std::optional<std::string> seen_;  ///< The file as it was last read or written.
    bool may_write_ = false;  ///< False too for a file that is not ours to replace, such as one from a later version.
};

}  // namespace sobremesa::service
