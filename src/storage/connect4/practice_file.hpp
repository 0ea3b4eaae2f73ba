// practice.json: the totals of a Conecta 4 player's practice games, as the results file holds the ranked ones.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "storage/connect4/results_file.hpp"

namespace sobremesa::storage {

/// The results of practice games, by the rival's level.
using PracticeTotals = std::map<int, Tally>;

/// The file in a player's private `folder`.
[[nodiscard]] Path practice_file(const Path& folder);

/// The totals as the text of their file.
[[nodiscard]] std::string to_text(const PracticeTotals& totals);

/// The totals in a player's private `folder`. Nothing if the file is missing or, with a warning, damaged. Throws a
/// Failure if it cannot be read, or is from a later version.
[[nodiscard]] std::optional<PracticeTotals> read_practice(const DataDir& dir, const Path& folder);

}  // namespace sobremesa::storage
