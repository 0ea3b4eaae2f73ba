// Cutting a whole text into passages.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "connect4/positions/passages.hpp"

namespace sobremesa::connect4 {

/// Hands each passage of the text to `sink`, in order, for as long as it `goes_on`.
void cut_text(std::string_view text, const PasteOptions& options, const PassageSink& sink,
              const std::function<bool()>& goes_on);

/// The same for the lines of a program's lists.
void cut_lists(std::vector<PastedLine> lists, const PasteOptions& options, const PassageSink& sink);

}  // namespace sobremesa::connect4
