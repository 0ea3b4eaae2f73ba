// The two ways of thinking about boards of one size, the search and the solver, with the tables that they keep.
#pragma once

#include <vector>

#include "connect4/engine/search.hpp"
#include "connect4/solver/solver.hpp"

namespace sobremesa::connect4::engine {

/// A window for `Thinker::prove` that asks only who wins.
inline constexpr Bounds who_wins{-1, 1};

/// What a rating proves about the score.
[[nodiscard]] Bounds bounds_of(Size size, int rating);

/// The percentage of an allowance that the search should get before the solver has the rest: more on emptier boards,
/// where the solver has less hope.
[[nodiscard]] int search_share(const Position& position);

/// Runs searches and proofs on several threads.
class Thinker {
public:
    /// A thinker for boards of `size`, with no tables yet.
    Thinker(Size size, int threads, bool use_book);
    /// Frees the tables. A thinker cannot be copied or moved, as its searches point to its memory.
    ~Thinker() = default;
    Thinker(const Thinker&) = delete;
    Thinker(Thinker&&) = delete;
    Thinker& operator=(const Thinker&) = delete;
    Thinker& operator=(Thinker&&) = delete;

    /// The size of its boards.
    [[nodiscard]] Size size() const { return size_; }

    /// Searches with `percent` of the allowance, and takes from it what was used. See Search::rank.
    [[nodiscard]] std::vector<RatedColumn> rank(const Position& position, Breadth breadth, Allowance& allowance,
                                                int percent);

    /// See Search::expected_line. It may follow only a call to `rank`.
    [[nodiscard]] Moves expected_line(const Position& position, int column) const {
        return searches_.front().expected_line(position, column);
    }

    /// Solves with `percent` of the allowance, and takes from it what was used. See Solver::solve_window.
    [[nodiscard]] Solution prove(const Position& position, Bounds window, Allowance& allowance, int percent);

    /// Like `prove`, for the score that the mover gets by playing `column`.
    [[nodiscard]] Bounds prove_column(const Position& position, int column, Bounds window, Allowance& allowance,
                                      int percent) {
        return -prove(position.after(column), -window, allowance, percent).score;
    }

    /// Perfect play from `position`, as far as the allowance reaches. It takes from it what was used.
    [[nodiscard]] Moves proved_line(const Position& position, Allowance& allowance);

private:
    /// Makes the memory large enough for a search of `position` with this allowance.
    void make_room(const Position& position, const Allowance& allowance);

    Size size_;
    Memory memory_{1};
    std::vector<Search> searches_;  ///< One for each thread.
    Solver solver_;
};

}  // namespace sobremesa::connect4::engine
