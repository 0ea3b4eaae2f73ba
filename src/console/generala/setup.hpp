// Setting a Generala table, from flags or by asking.
#pragma once

#include <string_view>
#include <vector>

#include "console/dialog.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::console {

/// The seats in a list of names with commas between them. "ordenador" or "ordenador 5" seats the computer.
/// Throws a Failure for a name that is not allowed or is repeated, or for more than six.
[[nodiscard]] std::vector<storage::Seat> typed_seats(std::string_view names);

/// Asks for the players, the dice and the house rules.
[[nodiscard]] storage::TableSettings ask_table(Dialog& dialog);

}  // namespace sobremesa::console
