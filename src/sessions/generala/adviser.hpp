// Advice on any sheet, with the solved tables that it needs, which are opened on first use.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "generala/rules/game.hpp"
#include "generala/solver/table.hpp"

namespace sobremesa::sessions {

/// The options for one throw, best first.
struct RankedOptions {
    bool for_points;  ///< Values are expected totals, as with more than two players, and not chances of winning.
    std::vector<generala::Option> options;

    /// Leaves only the rows, for a player who has stopped rolling.
    void drop_keeps();
    /// The option that a legal choice takes. Keeping all five dice is worth the best row.
    [[nodiscard]] const generala::Option& option_for(const generala::Choice& choice) const;
    /// Whether a legal choice gives away so much that the tutor should speak up.
    [[nodiscard]] bool is_serious_mistake(const generala::Choice& choice) const;
};

/// Whether advice on this sheet aims at points, because only the game of two is solved.
[[nodiscard]] inline bool plays_for_points(const generala::Sheet& sheet) { return sheet.players() != 2; }

/// Throws a Failure that says why, unless somebody is to move on this sheet in a real game.
void require_playable(const generala::Sheet& sheet);

/// Keeps the table of each set of rules once it has been opened. Several threads may use one adviser.
/// A call that is told to `stop` while it computes a table throws a Failure.
class GeneralaAdviser {
public:
    /// An adviser that reports to `progress` while it computes a table, and to `warn` about the cache.
    GeneralaAdviser(int threads, Progress progress, Warn warn)
        : threads_(threads), progress_(std::move(progress)), warn_(std::move(warn)) {}

    /// The table of these rules, from memory, from the cache, or computed now.
    [[nodiscard]] generala::Table table(generala::Rules rules, const std::stop_token& stop = {});
    /// A table that can judge this two-player sheet. Near the end of a game, that takes no stored one.
    [[nodiscard]] generala::Table table_for(const generala::Sheet& sheet, const std::stop_token& stop = {});
    /// What the start of a turn is worth to the player to move, as an option would be.
    [[nodiscard]] double value(const generala::Sheet& sheet);
    /// The options of the player to move.
    [[nodiscard]] RankedOptions rank(const generala::Sheet& sheet, const generala::Throw& thrown,
                                     const std::stop_token& stop = {});
    /// The options that are left in a game that waits for a choice.
    [[nodiscard]] RankedOptions rank(const generala::Game& game, const std::stop_token& stop = {});
    /// Whether `table_for` has nothing to read or to compute.
    [[nodiscard]] bool is_ready_for(const generala::Sheet& sheet);
    /// The part that is done of the table that is being computed, if one is.
    [[nodiscard]] std::optional<double> progress() const;

private:
    static constexpr double idle = -1;

    /// The table of these rules, if it is in memory.
    [[nodiscard]] std::optional<generala::Table> in_memory(generala::Rules rules);

    int threads_;
    Progress progress_;
    Warn warn_;
    std::atomic<double> done_ = idle;
    std::timed_mutex opening_;  ///< One table is opened at a time, and those in memory do not wait for it.
    std::mutex tables_mutex_;
    std::vector<generala::Table> tables_;
};

}  // namespace sobremesa::sessions
