// What the tutor says of the computer's turns, once they have been played.
#pragma once

#include <vector>

#include "sessions/generala/adviser.hpp"
#include "storage/generala/record.hpp"

namespace sobremesa::sessions {

/// One choice, beside the best that there was.
struct ExplainedChoice {
    generala::Dice dice;
    generala::Option chosen;
    generala::Option best;
    bool for_points = false;  ///< As in RankedOptions.
};

/// A finished turn and each of its choices.
struct ExplainedTurn {
    generala::Turn turn;
    std::vector<ExplainedChoice> choices;
    generala::Rules rules;
};

/// The turns that computers have played since a person's last one, a round at most. None unless the tutor is on.
[[nodiscard]] std::vector<ExplainedTurn> explain_computers(const storage::GeneralaRecord& record,
                                                           GeneralaAdviser& adviser, const std::stop_token& stop);

}  // namespace sobremesa::sessions
