// The numbers that an editor puts before the lines of a drawing.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sobremesa::connect4 {

/// The text without such numbers, or nothing if none is in the way of a row.
[[nodiscard]] std::optional<std::string> without_line_numbers(std::string_view text);

}  // namespace sobremesa::connect4
