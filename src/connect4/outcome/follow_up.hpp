// The rival's plan of answering each move on top of it, which network/loopholes.hpp draws, in a contest.
#pragma once

#include "connect4/outcome/contest.hpp"

namespace sobremesa::connect4::outcome {

/// How the plan would go.
struct FollowUp {
    /// Whether it gives the rival their way.
    [[nodiscard]] bool works() const { return suffices && loopholes == 0; }

    Cells rows = 0;         ///< Those that the rival claims.
    Cells in_doubt = 0;     ///< The open cells of the loopholes.
    int loopholes = 0;      ///< How many of the mover's lines it does not stop.
    bool suffices = false;  ///< Whether stopping them is enough, since it completes a line or a draw will do.
};

/// The mover's lines that the rival's `claimed` lines forestall. They lie over one, and so are complete later, unless
/// they have a disc that is already there over a cell `to_come`.
[[nodiscard]] inline Fan forestalled(const Contest& contest, const Fan& claimed, Cells to_come) {
    return above(claimed) & lines_in(~(contest.mover & above(to_come)));
}

/// The plan in which the rival claims `rows`. Playable cells on those rows count as the mover's.
[[nodiscard]] inline FollowUp follow_up_on(const Contest& contest, Cells rows) {
    const Cells claimed = rows & contest.open & ~contest.playable();
    const Cells reached = contest.open & ~above(contest.rival_threats & claimed);
    const Fan own = lines_ahead(contest.rival, reached & claimed);
    const Fan loopholes = lines_ahead(contest.mover, reached & ~claimed) & ~forestalled(contest, own, claimed);
    return {rows, cells_in(loopholes) & contest.open, loopholes.count(), contest.must_win || own.merged() != 0};
}

/// The rival's threats that are off the last rows, and over none that is on them. Play cannot get past one, so an odd
/// number of cells drops out, and the rival can follow up in an odd contest by claiming the other rows of its column.
[[nodiscard]] inline Cells odd_threats(const Contest& contest, Cells last_rows) {
    return contest.rival_threats & ~(last_rows | above(contest.rival_threats & last_rows));
}

/// The plan with the fewest loopholes. If the rival has none, it does not suffice.
[[nodiscard]] inline FollowUp best_follow_up(const Contest& contest) {
    const Cells rows = contest.last_rows();
    if (!contest.is_odd()) return follow_up_on(contest, rows);
    FollowUp best;
    for (Cells threats = odd_threats(contest, rows); threats != 0; threats &= threats - 1) {
        const FollowUp plan = follow_up_on(contest, rows ^ columns_with(only_first(threats)));
        if (!best.suffices || plan.loopholes < best.loopholes) best = plan;
    }
    return best;
}

}  // namespace sobremesa::connect4::outcome
