// The exact solution of two-player Generala. A value is P(win) + P(tie) / 2 for the player to move, when both play
// perfectly from then on. The table stores a few layers of states, and solves the few between a sheet and the next
// stored layer, or the end of the game, when it is asked. docs/generala-solver.md has the method.
//
//     const Table table = *Table::open(Rules{}, {.cache_folder = "cache", .threads = 2});
//     const Option best = table.options(Sheet(), Throw{*parse_dice("23334"), 1}).front();
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "base/files.hpp"
#include "base/message.hpp"
#include "base/progress.hpp"
#include "generala/rules/sheet.hpp"
#include "generala/solver/turn_plan.hpp"

namespace sobremesa::generala {

/// How far rounding in floats can set two equal chances apart.
inline constexpr double float_noise = 1e-6;

/// One turn, solved: it answers for any throw of that turn at once.
class Advice {
public:
    /// Advice that follows `to_win`, and takes chances within `noise` of each other as equal.
    Advice(TurnPlan to_win, double noise, bool is_estimate = false);

    /// Whether its values are estimates. Those of a table never are.
    [[nodiscard]] bool is_estimate() const { return is_estimate_; }
    /// The turn that it follows.
    [[nodiscard]] const TurnPlan& plan() const { return to_win_; }
    /// The mover's value before the first roll.
    [[nodiscard]] double value() const;
    /// Each open row and, before the third roll, each distinct keep, best first. Among equal chances, the one that
    /// expects most points comes first. A Generala Real that wins has one option: G, with a value of 1.
    /// Throws std::invalid_argument if the throw is not valid.
    [[nodiscard]] std::vector<Option> options(const Throw& thrown) const;
    /// The first of those options, found faster.
    [[nodiscard]] Choice best(const Throw& thrown) const;

private:
    TurnPlan to_win_;
    double noise_;
    bool is_estimate_;
};

/// Where a table lives and how it is computed.
struct TableSettings {
    std::optional<Path> cache_folder;  ///< Without one, the table is computed in memory, with no warning.
    int threads = 1;                   ///< The caller's own included. The answers do not depend on it.
};

/// The solved game under one set of rules. Copies share their data, and several threads may use one at once.
///
/// A sheet must have two players and the table's rules, and be reachable (reachable.hpp); any other is a mistake of
/// the caller, and throws std::invalid_argument.
class Table {
public:
    /// Reads the table from the cache, or computes it, which takes seconds, and stores it there. Gives nothing only if
    /// it is stopped. `progress` is called on this thread, only if the table has to be computed, and last with 1.
    /// A cache is never a reason to fail: `warn` gets `cache.damaged` {file} or `cache.unwritable` {cause}.
    [[nodiscard]] static std::optional<Table> open(Rules rules, const TableSettings& settings,
                                                   const Progress& progress = {}, const Warn& warn = {},
                                                   const std::stop_token& stop = {});
    /// The first half of `open`: the table, if the cache has it.
    [[nodiscard]] static std::optional<Table> read(Rules rules, const TableSettings& settings, const Warn& warn = {});
    /// The second half of `open`: computes the table and stores it, unless it is stopped.
    [[nodiscard]] static std::optional<Table> compute(Rules rules, const TableSettings& settings,
                                                      const Progress& progress = {}, const Warn& warn = {},
                                                      const std::stop_token& stop = {});
    /// The small part of a table that `save_opening` left in the cache folder, if it is there. Where `is_opening`
    /// holds, it gives the answers of the whole table just as fast.
    [[nodiscard]] static std::optional<Table> read_opening(Rules rules, const TableSettings& settings);
    /// About how much memory `compute` takes at most.
    [[nodiscard]] static std::uint64_t bytes_to_compute(Rules rules);
    /// A table that stores nothing, and solves the rest of the game each time. Where `is_endgame` holds, it gives
    /// the answers of an opened table just as fast.
    [[nodiscard]] static Table for_endgames(Rules rules, int threads = 1);
    /// A table that keeps every layer in memory, to answer in microseconds in long simulations.
    [[nodiscard]] static Table with_every_layer(Rules rules, int threads);
    /// Whether so few turns are left that the stored layers are of no use.
    [[nodiscard]] static bool is_endgame(const Sheet& sheet);
    /// Whether so few turns have been played that only the first stored layer is of use.
    [[nodiscard]] static bool is_opening(const Sheet& sheet);

    /// The house rules.
    [[nodiscard]] Rules rules() const { return rules_; }
    /// How much memory its stored layers take.
    [[nodiscard]] std::size_t bytes() const;
    /// Stores the part of an opened table that `read_opening` reads, for a device that has to download its tables.
    void save_opening(const Path& cache_folder, const Warn& warn = {}) const;
    /// Solves the turn that is due. Keep the result to ask about several throws. A finished sheet throws too.
    [[nodiscard]] Advice advice(const Sheet& sheet) const;
    /// The value for `sheet.player_to_move()`; on a finished sheet, that player's result.
    [[nodiscard]] double value(const Sheet& sheet) const;
    /// The mover's options on an unfinished sheet, as in `Advice::options`.
    [[nodiscard]] std::vector<Option> options(const Sheet& sheet, const Throw& thrown) const;

private:
    struct Stored;

    /// A table of these layers.
    Table(Rules rules, int threads, std::shared_ptr<const Stored> stored);
    /// Throws unless the table can judge the sheet.
    void require_valid(const Sheet& sheet) const;

    Rules rules_;
    int threads_;
    std::shared_ptr<const Stored> stored_;
};

}  // namespace sobremesa::generala
