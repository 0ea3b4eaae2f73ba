// Which device holds each seat of a table. It is kept in `seats/N.json` beside the games, so it outlives the server.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "generala/rules/sheet.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::server {

/// The device in each seat; empty where there is none.
using Holders = std::array<std::string, generala::max_players>;

/// The seats of one saved game.
class Seating {
public:
    /// Reads the seats of the game with this number in `folder`. If they cannot be read, all are free.
    Seating(storage::DataDir dir, const Path& folder, int number);

    /// Who sits where.
    [[nodiscard]] const Holders& holders() const { return holders_; }
    /// Whether the device holds that seat or, if none is named, any seat.
    [[nodiscard]] bool holds(const std::string& device, std::optional<int> seat) const;
    /// Changes the seats. If they cannot be stored that is a warning, and they last as long as the table.
    void assign(const Holders& holders);

private:
    storage::DataDir dir_;
    Path file_;
    Holders holders_;
    bool may_write_ = true;  ///< False for a file that is not ours to replace, such as one from a later version.
};

}  // namespace sobremesa::server
