// What the solver proved, as the commands and the API give it.
#pragma once

#include <optional>
#include <string_view>

#include "connect4/solver/solver.hpp"
#include "storage/json.hpp"

namespace sobremesa::views {

/// "win", "draw" or "loss", if the bounds prove one.
[[nodiscard]] std::optional<std::string_view> outcome_name(connect4::Bounds score);

/// The fields `score`, which is null while the bounds differ, `lower` and `upper`.
[[nodiscard]] storage::Json bounds_json(connect4::Bounds score);

/// The same between `moves` and `nodes`.
[[nodiscard]] storage::Json solution_json(std::string_view moves, const connect4::Solution& solution);

}  // namespace sobremesa::views
