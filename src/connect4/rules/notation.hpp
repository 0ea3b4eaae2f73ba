// The short notation of sizes ("7x6", columns by rows) and games ("3342", a digit a disc; "-" is the empty board).
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "connect4/rules/position.hpp"

namespace sobremesa::connect4 {

/// The size that `text` names, if it is a valid one.
[[nodiscard]] std::optional<Size> parse_size(std::string_view text);

/// A size as `parse_size` reads it.
[[nodiscard]] std::string to_string(Size size);

/// The moves in `text`, legal or not, if it is all digits. The leftmost column is written `first_column`.
[[nodiscard]] std::optional<Moves> parse_moves(std::string_view text, int first_column = 0);

/// Moves as `parse_moves` reads them. Each must fit in a digit, so a board of ten columns must count from 0.
[[nodiscard]] std::string to_string(std::span<const int> moves, int first_column = 0);

}  // namespace sobremesa::connect4
