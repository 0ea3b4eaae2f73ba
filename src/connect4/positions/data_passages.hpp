// The passages in a list or an object.
#pragma once

#include <vector>

#include "connect4/positions/data.hpp"
#include "connect4/positions/passages.hpp"

namespace sobremesa::connect4 {

/// The passages in the parts of a literal. Numbers under unknown names count only if there is nothing else.
[[nodiscard]] std::vector<Passage> passages_of(std::vector<DataPart> parts, const PasteOptions& options);

}  // namespace sobremesa::connect4
