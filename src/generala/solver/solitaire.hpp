// The game of one player under one set of rules, solved column by column as it is asked about.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "generala/solver/turn_plan.hpp"

namespace sobremesa::generala {

/// What each column's open rows can give. Several threads may use one at once.
class Solitaire {
public:
    /// The one for these rules. The last few that were asked for are kept.
    [[nodiscard]] static std::shared_ptr<Solitaire> under(const Rules& rules);

    /// A game of which nothing is solved yet.
    explicit Solitaire(const Rules& rules) : rules_(rules) {}

    /// The turn of a player who counts its points in full, and those still to come times `foresight`.
    /// `generala_real` is as in TurnPlan.
    [[nodiscard]] TurnPlan plan(Column column, float foresight = 1, std::optional<float> generala_real = std::nullopt);
    /// The points still to come, for a player who wants the most. A Generala Real counts only for its points.
    [[nodiscard]] float expected_points(Column column);
    /// For each number of points from 0 to `most_to_come`, the chance that the player who wants the most gets exactly
    /// that many, if no Generala Real wins. It lasts as long as this object.
    [[nodiscard]] std::span<const float> odds(Column column);
    /// For the same numbers, the chance of getting at least that many, for a player who wants nothing else.
    [[nodiscard]] std::span<const float> reach(Column column);

private:
    /// What is known of a column.
    struct Entry {
        std::optional<float> expected;
        std::vector<float> odds;   ///< Empty until it is solved.
        std::vector<float> reach;  ///< The same.
    };

    Rules rules_;
    std::recursive_mutex mutex_;
    std::vector<Entry> entries_ = std::vector<Entry>(Column::code_count);  ///< By the column's code.
};

}  // namespace sobremesa::generala
