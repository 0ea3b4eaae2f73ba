// Positions that another solver has valued, one JSON object to a line: `rules`, `sheet`, `value`, and usually
// `dice`, `roll` and the value of each of the `options`.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generala/solver/table.hpp"

namespace sobremesa::generala {

/// A position and its values.
struct Case {
    Sheet sheet;
    std::optional<Throw> thrown;
    double value = 0;
    std::map<std::string, double> options;  ///< By `name_of` their choice.
};

/// The choice as "keep 333" or "score E".
[[nodiscard]] std::string name_of(const Choice& choice);

/// Every case in the file.
[[nodiscard]] std::vector<Case> read_cases(const Path& file);

/// The largest difference between the case's values and the table's; 1 if they list different options.
[[nodiscard]] double largest_error(const Case& known, const Table& table);

/// What playing a turn by the plan gives away, on average over all its dice, in the values of `perfect`.
[[nodiscard]] double loss_of(const TurnPlan& plan, const Advice& perfect);

}  // namespace sobremesa::generala
