// Folding case, for words that are known to be ASCII.
#pragma once

#include <string>
#include <string_view>

namespace sobremesa {

/// The text with A to Z in lower case, and all else as it is.
[[nodiscard]] std::string ascii_lower(std::string_view text);

}  // namespace sobremesa
