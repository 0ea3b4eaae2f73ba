// Smaller contests whose loss by the mover proves the loss of a whole one. A proof must answer every way of mixing the
// moves of all the columns, so each column that drops out divides its size by three or more.
//
//     . . . . .      . . . x x      The rival, x, *concedes* columns by vowing to answer each move there on top of it.
//     . . . . .      . . . o o      Those moves then gain the mover no turn, only cells. So the mover may as well have
//     . . x . .      . . x x x      the cells now, and the rival's count for nobody. If the rival still has their way,
//     o . x . .      o . x o o      the same play, with the vow, serves in the whole contest.
//
// Or the rival *splits* the board, and answers each move on its own side. That makes two contests, whose costs add up
// where they were multiplied. For the lines that cross the border, one side gives the mover all the other's cells.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "connect4/outcome/question.hpp"

namespace sobremesa::connect4::outcome {

/// One or two questions, asked by the mover of a contest. If each answer is no, so is that of the contest.
struct Offer {
    std::array<Question, 2> parts{};
    int count = 0;
};

/// How many offers to look for.
enum class Breadth : std::uint8_t {
    obvious,  ///< What the follow-up suggests.
    columns,  ///< And each column, and each wing.
    borders,  ///< And each split.
};

/// What is left if the rival claims `rows` in the open cells that are not `kept`, which must end at the top of their
/// columns. Nothing if the mover's cells there make a line.
[[nodiscard]] inline std::optional<Contest> concede(const Contest& contest, Cells rows, Cells kept) {
    const Cells given_up = contest.open & ~kept;
    const Cells reached = given_up & ~above(contest.rival_threats & given_up & rows);
    const Cells granted = reached & ~rows;
    const Fan claimed_lines = lines_ahead(contest.rival, reached & rows);
    const Fan in_time = ~forestalled(contest, claimed_lines, given_up);
    if (given_up == 0 || (lines_ahead(contest.mover, granted) & in_time).merged() != 0) return std::nullopt;

    const Cells discs = contest.mover | granted;
    // With a claimed line in store, the rival need only last until the mover must open it. After an odd number of
    // cells it would be the rival who must.
    const bool must_win = (contest.must_win || claimed_lines.merged() != 0) && count_cells(kept) % 2 == 0;
    return Contest::of(discs & cells_in(lines_ahead(discs, kept) & in_time), contest.rival, kept, must_win);
}

/// The two sides of a split. The rival need only hold out in the `wing`, and must have their way in the rest. If the
/// wing is odd, both get a pass, which stands for a move that is answered on the other side.
[[nodiscard]] inline std::array<Contest, 2> split(const Contest& contest, Cells wing, bool wing_guards_border) {
    const Cells rest = contest.open ^ wing;
    const Cells pass = count_cells(wing) % 2 != 0 ? pass_cell : 0;
    return {
        Contest::of(contest.mover | (wing_guards_border ? rest & frame.board : 0), contest.rival, wing ^ pass, true),
        Contest::of(contest.mover | (wing_guards_border ? 0 : wing), contest.rival, rest ^ pass,
                    contest.must_win && !contest.is_odd())};
}

/// Lists the offers of one contest that the rules do not refute.
class OfferFinder {
public:
    /// A finder that borrows its arguments, and appends to `offers`.
    OfferFinder(const Contest& contest, std::vector<Offer>& offers)
        : contest_(contest), offers_(offers), plan_(best_follow_up(contest)) {}

    /// Looks for them.
    void find(Breadth breadth) {
        const Cells claimed_threats = contest_.rival_threats & plan_.rows & ~contest_.last_rows();
        const Cells behind_threat = above(claimed_threats >> 1) | claimed_threats >> 1;
        const Cells sure = plan_.suffices ? cells_to_concede(~columns_with(plan_.in_doubt), plan_.rows) : 0;
        if (plan_.suffices) add_concession(plan_.rows, sure | behind_threat);
        if (breadth == Breadth::borders) {
            add_every_split();
        } else if (breadth == Breadth::columns || (sure | behind_threat) == 0) {
            add_clean_split();
        }
        if (breadth != Breadth::obvious) add_columns();
    }

private:
    /// The open cells of some `columns`, but for a lowest one that is on the claimed `rows`, and so has no pair.
    [[nodiscard]] Cells cells_to_concede(Cells columns, Cells rows) const {
        return contest_.open & columns & ~(contest_.playable() & rows);
    }

    /// The open cells to the left of a column.
    [[nodiscard]] Cells left_of(int column) const { return contest_.open & (frame.cell(column, 0) - 1); }

    /// Adds the offer of some contests, unless the mover plainly has their way in one.
    template <std::size_t Count>
    void add(const std::array<Contest, Count>& contests) {
        Offer offer;
        for (const Contest& part : contests) {
            offer.parts[offer.count] = ask(part);
            if (offer.parts[offer.count++].answer == Answer::yes) return;
        }
        offers_.push_back(offer);
    }

    /// Adds the offer of some cells.
    void add_concession(Cells rows, Cells cells) {
        if (const auto rest = concede(contest_, rows, contest_.open & ~cells)) add(std::array{*rest});
    }

    /// Adds each column alone, and the outer two to four of each side together.
    void add_columns() {
        const Cells rows = contest_.last_rows();
        std::array<Cells, max_side> columns{};
        int count = 0;
        for (int column = 0; column < max_side; ++column) {
            columns[count] = cells_to_concede(frame.column(column), rows);
            if (columns[count] != 0) add_concession(rows, columns[count++]);
        }
        Cells left = columns[0];
        Cells right = columns[std::max(count - 1, 0)];
        for (int width = 2; width <= std::min(line_length, count / 2); ++width) {
            add_concession(rows, left |= columns[width - 1]);
            add_concession(rows, right |= columns[count - width]);
        }
        for (Cells threats = contest_.is_odd() ? odd_threats(contest_, rows) : 0; threats != 0;
             threats &= threats - 1) {
            const Cells column = columns_with(only_first(threats));
            add_concession(rows ^ column, cells_to_concede(column, rows ^ column));
        }
    }

    /// Adds each way to split at each border.
    void add_every_split() {
        constexpr int smallest_side = 4;
        for (int border = 1; border < max_side; ++border) {
            const Cells left = left_of(border);
            const Cells right = (contest_.open & frame.board) ^ left;
            if (left == left_of(border - 1) || std::min(count_cells(left), count_cells(right)) < smallest_side)
                continue;
            for (const bool guards : {false, true}) {
                add(split(contest_, left, guards));
                // Where the rival need only hold out on both sides, it is no matter which is the wing.
                if (!contest_.must_win || contest_.is_odd()) add(split(contest_, right, guards));
            }
        }
    }

    /// If the rival need only hold out, adds a split that parts the loopholes and cuts none: the most even one that
    /// few lines cross.
    void add_clean_split() {
        if (!contest_.must_win || contest_.is_odd()) return;
        const Fan lines = lines_in(contest_.mover | contest_.open);
        const Fan loopholes = lines_in(contest_.mover | plan_.in_doubt);
        Cells wing = 0;
        int best = INT32_MIN;
        for (int border = 1; border < max_side; ++border) {
            const Cells left = left_of(border);
            const Cells right = (contest_.open & frame.board) ^ left;
            if ((plan_.in_doubt & left) == 0 || (plan_.in_doubt & right) == 0) continue;
            const Fan crossing = lines & ~lines_in(contest_.mover | left) & ~lines_in(contest_.mover | right);
            const Cells smaller = count_cells(left) <= count_cells(right) ? left : right;
            const int merit = count_cells(smaller) - 2 * crossing.count();
            if (merit <= best || (crossing & loopholes).merged() != 0) continue;
            best = merit;
            wing = smaller;
        }
        if (wing != 0) add(split(contest_, wing, false));
    }

    const Contest& contest_;
    std::vector<Offer>& offers_;
    FollowUp plan_;
};

}  // namespace sobremesa::connect4::outcome
