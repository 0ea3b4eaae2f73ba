// What the proofs in proofs/ say about the openings of their boards. See docs/proofs.md.
#pragma once

#include <optional>

#include "connect4/rules/position.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// What they prove of the score that the mover gets by playing `column`, which must have room: that it wins, that it
/// loses, or nothing.
[[nodiscard]] Bounds published_score(const Position& position, int column);

/// The column with which a proof wins the position, if it has one.
[[nodiscard]] std::optional<int> published_column(const Position& position);

}  // namespace sobremesa::connect4
