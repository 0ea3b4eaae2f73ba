// Games in links.
#pragma once

#include <string_view>
#include <vector>

#include "connect4/positions/pasted.hpp"

namespace sobremesa::connect4 {

/// The links in a line.
[[nodiscard]] std::vector<std::string_view> links_in(std::string_view line);

/// The game in a link of our own page, which ends in "7x6/3342/X", or of a solver that counts from 1, with "pos=4453".
/// Throws a Failure if it has none.
[[nodiscard]] Pasted linked_game(std::string_view link, const PasteOptions& options);

}  // namespace sobremesa::connect4
