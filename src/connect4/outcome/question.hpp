// Whether a player has their way in a contest, and all that the rules can say of it without search.
#pragma once

#include <cstdint>

#include "connect4/outcome/follow_up.hpp"

namespace sobremesa::connect4::outcome {

/// Whether a player has their way.
enum class Answer : std::int8_t { no = -1, open = 0, yes = 1 };

/// The answer for the other player.
[[nodiscard]] constexpr Answer operator-(Answer answer) { return static_cast<Answer>(-static_cast<int>(answer)); }

/// A contest, and which of its players is the *asker*. While it is open, its mover has a choice of safe moves.
struct Question {
    /// The mover's answer as the asker's, or the other way round.
    [[nodiscard]] Answer turned(Answer of_one) const { return asker_moves ? of_one : -of_one; }

    Contest contest;
    bool asker_moves;
    Answer answer;          ///< For the asker.
    std::int8_t cell;       ///< The asker's move that led here, if one did. A pass has the frame's last bit.
    std::int8_t loopholes;  ///< Of the rival's follow-up, if that suffices.
};

/// The cells of the lines that `discs` can complete. One through their own threat adds nothing to that threat.
[[nodiscard]] inline Cells cells_that_matter(Cells discs, Cells threats, Cells open) {
    return cells_in((lines_in(discs | (open ^ threats)) | lines_in(discs | threats)) & ~lines_in(discs));
}

/// Some cells, and all those under them.
[[nodiscard]] constexpr Cells down_from(Cells cells) {
    Cells within_column = frame.board;
#pragma GCC unroll 4
    for (int rows = 1; rows < max_side; rows *= 2) {
        cells |= cells >> rows & within_column;
        within_column &= within_column >> rows;
    }
    return cells;
}

/// Drops the cells that are never played: over a threat that both players share, or over one player's two in a row.
inline void drop_unreachable(Contest& contest) {
    const Cells movers = contest.mover_threats;
    const Cells rivals = contest.rival_threats;
    contest.open &= ~above((movers & rivals) | (movers & movers << 1) | (rivals & rivals << 1));
    contest.mover_threats &= contest.open;
    contest.rival_threats &= contest.open;
}

/// Drops the discs that lie in no line, and the open cells over the last that does. Those only pass the turn, so they
/// go in pairs. Returns whether whoever must win has a line left.
inline bool drop_idle(Contest& contest) {
    const Cells movers = cells_that_matter(contest.mover, contest.mover_threats, contest.open);
    const Cells rivals = cells_that_matter(contest.rival, contest.rival_threats, contest.open);
    contest.mover &= movers;
    contest.rival &= rivals;
    const Cells needed = down_from((movers | rivals) & contest.open) & contest.open;
    const Cells kept = needed | (needed & ~contest.last_rows()) << 1;
    contest.open = kept | (count_cells(contest.open ^ kept) % 2 != 0 ? pass_cell : 0);
    return (contest.must_win ? movers : rivals) != 0;
}

/// The question about a contest, after the forced moves and without what cannot matter. So many contests become one.
[[nodiscard]] inline Question ask(const Contest& start, bool asker_moves = true) {
    Question question{start, asker_moves, Answer::open, 0, -1};
    Contest& contest = question.contest;
    const auto answered = [&](bool mover_has_way) {
        question.answer = question.turned(mover_has_way ? Answer::yes : Answer::no);
        return question;
    };
    for (bool is_simple = false;;) {
        if ((contest.mover_threats & contest.playable()) != 0) return answered(true);
        const Cells moves = contest.safe_moves();
        if (moves == 0) return answered(contest.open == 0 && !contest.must_win);
        if (moves == only_first(moves)) {
            contest = contest.after(moves);
            question.asker_moves = !question.asker_moves;
            is_simple = false;
            continue;
        }
        if (is_simple) return question;
        drop_unreachable(contest);
        const FollowUp plan = best_follow_up(contest);
        if (plan.works()) return answered(false);
        question.loopholes = static_cast<std::int8_t>(plan.suffices ? std::min(plan.loopholes, INT8_MAX) : -1);
        if (!drop_idle(contest)) return answered(!contest.must_win);
        is_simple = true;
    }
}

}  // namespace sobremesa::connect4::outcome
