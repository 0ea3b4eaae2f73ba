// The best play of one turn for any aim: winning, points, or a beginner's idea of either.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generala/solver/choice.hpp"
#include "generala/solver/kernel.hpp"

namespace sobremesa::generala {

/// What every choice of one turn is worth.
class TurnPlan {
public:
    /// What it is worth to end the turn by writing `points` in `row`; never less than 0.
    using Worth = std::function<float(Row row, int points)>;

    /// Plans a turn in a column that has an open row. Without `generala_real`, the worth of that throw, it counts
    /// as any other five equal dice with the first roll's bonus.
    TurnPlan(Column column, Rules rules, const Worth& worth, std::optional<float> generala_real = std::nullopt);

    /// The column in which the turn is played.
    [[nodiscard]] Column column() const { return column_; }
    /// The house rules.
    [[nodiscard]] Rules rules() const { return rules_; }
    /// What the turn is worth before the first roll.
    [[nodiscard]] double start() const { return values_.start; }
    /// The legal choices, unranked: each open row, then before the third roll each distinct keep, largest first.
    /// A Generala Real leaves one choice, which is G. Throws std::invalid_argument if the throw is not valid.
    [[nodiscard]] std::vector<Option> options(const Throw& thrown) const;
    /// What a legal choice is worth.
    [[nodiscard]] double value_of(const Option& option, const Throw& thrown) const;

private:
    /// A score that the turn may write, and its worth.
    struct Score {
        Row row;
        int points;
        float worth;
    };

    /// What writing a legal score is worth.
    [[nodiscard]] double score_value(Row row, int score) const;
    /// What the keep with this number is worth after `roll`.
    [[nodiscard]] double keep_value(int keep, int roll) const {
        return values_.keeps[roll - 1][graph_->node_of[keep] - claim_count];
    }

    Column column_;
    Rules rules_;
    const TurnGraph* graph_;
    std::vector<Score> scores_;
    float generala_real_ = 0;
    TurnValues values_;
};

}  // namespace sobremesa::generala
