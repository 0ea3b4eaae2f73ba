// What the forecaster sees of a contest. Each feature is a fact with a number, which picks a row of weights:
//
//   line     whose it is, its direction, which of its cells are open and how deep, and what lies under it
//   pair     what each player could do with two stacked open cells: nothing, a three, two, a four
//   threat   whose it is, whether it is on the last rows, and the threats above and below it
//   column   how many open cells it has, and whose loopholes pass through it
//   plan     how many loopholes each player has against a follow-up, and in how many columns
//   stage    how many cells are open, and how many columns have an odd number
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "connect4/network/features.hpp"
#include "connect4/outcome/contest.hpp"

namespace sobremesa::connect4::outcome {

/// Whether a contest is odd, and whether its mover must win.
inline constexpr int situation_count = 4;

/// That of one contest.
[[nodiscard]] inline int situation_of(const Contest& contest) { return 2 * int{contest.is_odd()} + contest.goal(); }

inline constexpr int line_forms = 14 * 3 * 4;  ///< See `line_form`.
inline constexpr int line_covers = 5;          ///< See `FeatureFinder::add_lines`.
inline constexpr int first_pair_feature = situation_count * (1 + 2 * line_covers) * line_forms;
inline constexpr int first_threat_feature = first_pair_feature + 4 * 2 * 2 * 256;
inline constexpr int first_column_feature = first_threat_feature + situation_count * 3 * 2 * 16 * 4;
inline constexpr int first_plan_feature = first_column_feature + situation_count * (max_side + 1) * 4;
inline constexpr int first_stage_feature = first_plan_feature + situation_count * 2 * 4 * 32;
inline constexpr int feature_count = first_stage_feature + situation_count * (2 * 51 + max_side + 1);

/// Enough for each player's 224 lines, a pair and a threat on each cell, and the rest.
using Features = network::FeatureList<2 * 224 + 2 * 100 + 16>;

/// What an open cell adds to the code of each line through it.
inline constexpr int code_on_last_rows = 1;
inline constexpr int code_off_last_rows = 5;
inline constexpr int code_if_playable = 25;
inline constexpr int code_per_depth = 128;

/// For each code of a line, its form: how many of its open cells are on the last rows, off them and playable, and how
/// deep they lie on average.
inline constexpr auto line_form = [] {
    constexpr int depths = line_length * max_side;
    std::array<std::uint8_t, std::size_t{code_per_depth} * depths> forms{};
    int mix = 0;
    for (int code = 1; code < code_if_playable; ++code) {
        const int cells = code % code_off_last_rows + code / code_off_last_rows;
        if (cells > line_length) continue;
        for (int playable = 0; playable <= cells; ++playable) {
            for (int depth = 0; depth < depths; ++depth) {
                const int level = int{2 * depth > cells} + int{2 * depth > 3 * cells + 1} + int{depth > 3 * cells};
                forms[code + playable * code_if_playable + depth * code_per_depth] =
                    static_cast<std::uint8_t>((mix * 3 + std::min(playable, 2)) * 4 + level);
            }
        }
        ++mix;
    }
    return forms;
}();

/// Finds the features of one contest.
class FeatureFinder {
public:
    /// Appends them to `features`.
    FeatureFinder(const Contest& contest, Features& features)
        : features_(features),
          open_(contest.open & frame.board),
          playable_(contest.playable() & frame.board),
          rows_(contest.last_rows()),
          situation_(situation_of(contest)),
          players_{{{contest.mover, contest.mover_threats}, {contest.rival, contest.rival_threats}}} {
        network::for_each_cell(playable_, [&](int base) {
            for (int depth = 0, room = room_from(base); depth < room; ++depth) {
                const int row = (room - depth) % 2 != 0 ? code_on_last_rows : code_off_last_rows;
                codes_[base + depth] = static_cast<std::uint16_t>(row + depth * code_per_depth);
            }
            codes_[base] += code_if_playable;
        });
        add_lines(0);
        add_lines(1);
        network::for_each_cell(playable_, [&](int base) { add_column(base); });
        const int stage = first_stage_feature + situation_ * (2 * 51 + max_side + 1);
        features.add(stage + 51 * int{open_ != contest.open} + count_cells(open_) / 2);
        features.add(stage + 2 * 51 + count_cells(playable_ & rows_));
    }

private:
    /// One player's cells.
    struct Player {
        Cells discs = 0;
        Cells threats = 0;
        std::array<Cells, 2> worth{};  ///< Two bits for each cell: see network/features.cpp.
        Cells in_doubt = 0;            ///< The cells of the player's loopholes.
    };

    /// How many cells are open from a playable one up.
    [[nodiscard]] int room_from(int base) const { return std::countr_one(static_cast<unsigned>(open_ >> base)); }

    /// Adds the lines and the plan of the mover (0) or the rival (1). A line's cover is the first of these that it lies
    /// over: the other's threat on the last rows, a line that the other claims, another threat, and another line.
    void add_lines(int index) {
        Player& own = players_[index];
        const Player& other = players_[1 - index];
        const Cells claimed = rows_ & open_ & ~playable_;
        const Cells dead = above(other.threats & rows_);
        const Cells odd = other.threats & ~rows_ & ~dead;
        const Fan lines = lines_ahead(own.discs, open_);
        const Fan claimed_lines = lines_ahead(other.discs, claimed);
        const Fan over_threat = ~lines_in(~dead);
        const Fan stopped = over_threat | above(claimed_lines);
        const Fan over_odd = ~lines_in(~above(odd)) & ~stopped;
        const Fan others = lines_ahead(other.discs, open_);
        const Fan over_line = Fan{others.low << 1, others.high << 1 | others.low >> 63} & ~(stopped | over_odd);
        const std::array<Fan, 3> cover{over_threat | over_odd, (stopped & ~over_threat) | over_odd, over_line};
        const Fan halves = lines & lines_with_two(Fan::of(own.discs), 1);

        const int first = (situation_ ^ (3 * index)) * (1 + 2 * line_covers) * line_forms;
        add_along<0>(halves, {}, first);
        add_along<1>(lines, cover, first + line_forms);
        add_along<2>(lines, cover, first + (1 + line_covers) * line_forms);
        add_along<3>(lines, cover, first + (1 + line_covers) * line_forms);

        const Fan thirds = cells_of_lines(halves, 1);
        const Cells twice =
            ((thirds[0] | thirds[1]) & (thirds[2] | thirds[3])) | (thirds[0] & thirds[1]) | (thirds[2] & thirds[3]);
        own.worth = {(thirds.merged() & ~twice) | own.threats, twice | own.threats};
        const Fan loopholes = lines & lines_in(own.discs | (open_ ^ claimed)) & ~(stopped | over_odd);
        own.in_doubt = cells_in(loopholes) & open_;
        const int backing = 2 * int{odd != 0} + int{claimed_lines.merged() != 0};
        const int plan = first_plan_feature + ((situation_ * 2 + index) * 4 + backing) * 32;
        features_.add(plan + std::min(loopholes.count(), 20));
        features_.add(plan + 21 + count_cells(columns_with(own.in_doubt) & frame.bottom));
    }

    /// Adds the `lines` of one direction, numbered from `first` on. `cover` has the three bits of each one's cover.
    template <int Direction>
    void add_along(const Fan& lines, const std::array<Fan, 3>& cover, int first) {
        constexpr int step = frame.steps()[Direction];
        const auto add_half = [&](Fan::Words Fan::* half, int offset) {
            for (std::uint64_t starts = (lines.*half)[Direction]; starts != 0; starts &= starts - 1) {
                const int bit = std::countr_zero(starts);
                const auto digit = [&](int place) { return ((cover[place].*half)[Direction] >> bit & 1) << place; };
                const auto code = [&](int place) { return codes_[offset + bit + place * step]; };
                features_.add(first + static_cast<int>(digit(0) | digit(1) | digit(2)) * line_forms +
                              line_form[code(0) + code(1) + code(2) + code(3)]);
            }
        };
        add_half(&Fan::low, 0);
        add_half(&Fan::high, 64);
    }

    /// Adds the pairs, the threats and the summary of the column whose playable cell is `base`.
    void add_column(int base) {
        const int room = room_from(base);
        const auto bits = [&](Cells set) { return static_cast<unsigned>(set >> base) & ((1U << room) - 1); };
        const auto pairs = [&](int player, int place) { return bits(players_[player].worth[place]); };
        const std::array worth{pairs(0, 0), pairs(0, 1), pairs(1, 0), pairs(1, 1)};
        const unsigned any = worth[0] | worth[1] | worth[2] | worth[3];
        for (unsigned depths = any | any >> 1 | (room > 1 ? 3U : 1U); depths != 0; depths &= depths - 1) {
            const int depth = std::countr_zero(depths);
            const auto two = [&](int place) { return static_cast<int>(worth[place] >> depth & 3) << (2 * place); };
            const int place = (std::min(depth, 3) * 2 + (room - depth) % 2) * 2 + situation_ / 2;
            features_.add(first_pair_feature + place * 256 + (two(0) | two(1) | two(2) | two(3)));
        }

        const unsigned movers = bits(players_[0].threats);
        const unsigned rivals = bits(players_[1].threats);
        const auto owners = [&](int depth) {
            return static_cast<int>((movers >> depth & 1) | (rivals >> depth & 1) << 1);
        };
        int below = 0;  // The threats met so far: two bits of owners for each kind of row.
        for (unsigned depths = movers | rivals; depths != 0; depths &= depths - 1) {
            const int depth = std::countr_zero(depths);
            const int row = (room - depth) % 2;
            const int kind = ((situation_ * 3 + owners(depth) - 1) * 2 + row) * 16 + below;
            features_.add(first_threat_feature + kind * 4 + owners(depth + 1));
            below |= owners(depth) << (2 * row);
        }

        const int doubts = int{bits(players_[0].in_doubt) != 0} + 2 * int{bits(players_[1].in_doubt) != 0};
        features_.add(first_column_feature + (situation_ * (max_side + 1) + room) * 4 + doubts);
    }

    Features& features_;
    Cells open_;
    Cells playable_;
    Cells rows_;
    int situation_;
    std::array<Player, 2> players_;
    std::array<std::uint16_t, std::size_t{max_side} * frame.stride> codes_{};
};

}  // namespace sobremesa::connect4::outcome
