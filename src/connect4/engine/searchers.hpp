// The alpha-beta searches and the solver for boards of one size, with the tables that they keep.
#pragma once

#include <stop_token>
#include <utility>
#include <vector>

#include "connect4/engine/analysis.hpp"
#include "connect4/engine/search.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4::engine {

/// A window for `Searchers::prove` that asks only who wins.
inline constexpr Bounds who_wins{-1, 1};

/// What a rating proves about the score.
[[nodiscard]] Bounds bounds_of(Size size, int rating);

/// The percentage of the limits that the search should get before the solver has the rest: more on emptier boards,
/// where the solver has less hope.
[[nodiscard]] int search_share(const Position& position);

/// Runs searches and proofs on several threads.
class Searchers {
public:
    /// Searchers for boards of `size`, with no tables yet.
    Searchers(Size size, int threads, bool use_book);
    /// Frees the tables. They cannot be copied or moved, as the searches point to the table.
    ~Searchers() = default;
    Searchers(const Searchers&) = delete;
    Searchers(Searchers&&) = delete;
    Searchers& operator=(const Searchers&) = delete;
    Searchers& operator=(Searchers&&) = delete;

    /// The size of its boards.
    [[nodiscard]] Size size() const { return size_; }

    /// Whether openings may be looked up.
    [[nodiscard]] bool uses_book() const { return uses_book_; }

    /// Makes every search from now on end at once if `stop` is requested.
    void watch(std::stop_token stop) { stop_ = std::move(stop); }
    /// Whether the limits are spent or a stop was requested.
    [[nodiscard]] bool must_stop(const Limits& limits) const { return limits.is_spent() || stop_.stop_requested(); }

    /// Searches with `percent` of the limits, and takes from them what was used. See Search::rank.
    [[nodiscard]] std::vector<RootMove> rank(const Position& position, Breadth breadth, Limits& limits, int percent);

    /// See Search::principal_variation. It may follow only a call to `rank`.
    [[nodiscard]] Moves principal_variation(const Position& position, int column) const {
        return searches_.front().principal_variation(position, column);
    }

    /// Solves with `percent` of the limits, and takes from them what was used. See Solver::solve_window.
    [[nodiscard]] Solution prove(const Position& position, Bounds window, Limits& limits, int percent);

    /// Like `prove`, for the score that the mover gets by playing `column`.
    [[nodiscard]] Bounds prove_column(const Position& position, int column, Bounds window, Limits& limits,
                                      int percent) {
        return -prove(position.after(column), -window, limits, percent).score;
    }

    /// Perfect play from `position`, as far as the limits reach. It takes from them what was used.
    [[nodiscard]] Moves proved_line(const Position& position, Limits& limits);

private:
    /// Makes the table large enough for a search of `position` with these limits, and for the earlier ones.
    void make_room(const Position& position, const Limits& limits);

    Size size_;
    bool uses_book_;
    TranspositionTable table_{1};
    std::vector<Search> searches_;  ///< One for each thread.
    Solver solver_;
    std::stop_token stop_;
    std::uint64_t nodes_searched_ = 0;  ///< By the first search, in all its calls.
};

/// Values every column of a game that is not over: the search estimates them, and the solver proves what it can,
/// starting from the published proofs if it `cites_proofs`.
[[nodiscard]] Analysis analyze(Searchers& searchers, const Position& position, Limits limits, bool cites_proofs);

}  // namespace sobremesa::connect4::engine
