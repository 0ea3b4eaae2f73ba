// Grading one decision by the chance of winning that it gives away.
#pragma once

#include <span>

#include "base/grade.hpp"
#include "generala/solver/choice.hpp"

namespace sobremesa::generala {

/// A choice beside the best one. Their values are the chances of the player who chose.
struct Verdict {
    Option chosen;
    Option best;      ///< The choice itself, if none has a better chance.
    double loss = 0;  ///< The best one's chance less the chosen one's.
    Grade grade = Grade::best;

    bool operator==(const Verdict&) const = default;
};

/// The grade for giving away `loss` of a chance from 0 to 1: `best` for nothing, `good` under 0.005, `doubtful`
/// under 0.02, `mistake` under 0.06, and else `blunder`.
[[nodiscard]] Grade grade_for(double loss);

/// Judges a choice among the options that a table gave, best first.
/// Throws std::invalid_argument if it is not one of them.
[[nodiscard]] Verdict judge(std::span<const Option> ranked, const Choice& choice);

}  // namespace sobremesa::generala
