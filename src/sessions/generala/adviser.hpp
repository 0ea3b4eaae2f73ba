// Advice on any sheet: exact where that can be had without holding up the game, and else an estimate that says so.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "generala/review/review.hpp"
#include "generala/rules/game.hpp"
#include "sessions/generala/tables.hpp"

namespace sobremesa::sessions {

/// Why values are estimates, if they are.
enum class Estimate {
    no,
    many_players,   ///< More than two play, and the end is still far.
    table_pending,  ///< The table of these rules has yet to be computed.
    table_too_big,  ///< That table does not fit in this device's memory.
};

/// What advice aims at.
enum class Aim { win, points };

/// The options for one throw, best first.
struct RankedOptions {
    bool for_points;  ///< Values are expected totals, and not chances of winning.
    std::vector<generala::Option> options;
    Estimate estimate = Estimate::no;
    double table_done = 0;  ///< How far a pending table has come, from 0 to 1.

    /// Whether the values are estimates.
    [[nodiscard]] bool is_estimate() const { return estimate != Estimate::no; }
    /// What to say above the options: what their values are, and how far to trust them.
    [[nodiscard]] Message heading() const;
    /// Leaves only the rows, for a player who has stopped rolling.
    void drop_keeps();
    /// The option that a legal choice takes. Keeping all five dice is worth the best row.
    [[nodiscard]] const generala::Option& option_for(const generala::Choice& choice) const;
    /// Whether a legal choice gives away so much that the tutor should speak up.
    [[nodiscard]] bool is_serious_mistake(const generala::Choice& choice) const;
};

/// What a position is worth to the player to move, and the options of its throw, if it has one.
struct Assessment {
    double value = 0;
    RankedOptions ranked;
};

/// Throws a Failure that says why, unless somebody is to move on this sheet in a real game.
void require_playable(const generala::Sheet& sheet);

/// Advises on sheets of one to twelve columns: to win, or for points if there is only one. Several threads may use
/// one adviser. A call that is told to `stop` while it waits for a table throws a Failure.
class GeneralaAdviser {
public:
    /// An adviser that reports to `progress` while a call waits for a table, and to `warn` about the cache.
    GeneralaAdviser(int threads, Progress progress, Warn warn)
        : tables_(threads, std::move(progress), std::move(warn)) {}

    /// The two-player tables behind it.
    [[nodiscard]] GeneralaTables& tables() { return tables_; }

    /// Whether `assess`, `rank` and `choose` can answer on this sheet without waiting for a table to be computed.
    [[nodiscard]] bool is_ready_for(const generala::Sheet& sheet);
    /// The same for `review`.
    [[nodiscard]] bool is_ready_to_review(const generala::Rules& rules, int players);

    /// The value of an unfinished sheet before the first roll, or with a throw on the table.
    [[nodiscard]] Assessment assess(const generala::Sheet& sheet, const std::optional<generala::Throw>& thrown, Aim aim,
                                    const std::stop_token& stop = {});
    /// The options of the player to move.
    [[nodiscard]] RankedOptions rank(const generala::Sheet& sheet, const generala::Throw& thrown,
                                     const std::stop_token& stop = {});
    /// What the computer does with its throw at this level, as `generala::choose`.
    [[nodiscard]] generala::Choice choose(int level, const generala::Sheet& sheet, const generala::Throw& thrown,
                                          Random& slips, const std::stop_token& stop = {});
    /// The luck and the skill in the turns of two or more players, which must have no flaw.
    [[nodiscard]] generala::Review review(const generala::Rules& rules, int players,
                                          std::span<const generala::Turn> turns, const std::stop_token& stop = {});

private:
    /// Solves the turn that is due, to win.
    [[nodiscard]] generala::Advice advice_on(const generala::Sheet& sheet, const std::stop_token& stop);

    GeneralaTables tables_;
    std::once_flag opening_sought_;
    std::optional<generala::Table> opening_;  ///< That of the brief's rules, which the site ships ahead of their table.
};

}  // namespace sobremesa::sessions
