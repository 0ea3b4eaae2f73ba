// What the solver proved, and a position that was read, as the commands and the API give them.
#pragma once

#include <optional>
#include <string_view>

#include "connect4/positions/pasted.hpp"
#include "connect4/solver/solver.hpp"
#include "storage/json.hpp"

namespace sobremesa::views {

/// "win", "draw" or "loss", if the bounds prove one.
[[nodiscard]] std::optional<std::string_view> outcome_name(connect4::Bounds score);

/// The fields `score`, which is null while the bounds differ, `lower` and `upper`.
[[nodiscard]] storage::Json bounds_json(connect4::Bounds score);

/// The same between `moves` and `nodes`.
[[nodiscard]] storage::Json solution_json(std::string_view moves, const connect4::Solution& solution);

/// A position that starts at that line of a pasted text. The leftmost column is written `first_column`.
[[nodiscard]] storage::Json pasted_json(int line, const connect4::Pasted& pasted, int first_column = 0);

}  // namespace sobremesa::views
