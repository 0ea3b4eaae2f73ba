// Guessing a family's rules from the scores on its sheet.
#pragma once

#include <optional>
#include <span>
#include <utility>

#include "generala/rules/scoring.hpp"

namespace sobremesa::generala {

/// The rules under which dice can give all these points in their rows, with at most one Generala Real among them.
/// They differ from `rules` in as few keys as can be. Nothing if no rules fit, as with 7 in the row of twos.
[[nodiscard]] std::optional<Rules> rules_that_fit(std::span<const std::pair<Row, int>> scores, Rules rules);

}  // namespace sobremesa::generala
