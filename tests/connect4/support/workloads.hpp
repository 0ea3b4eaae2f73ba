// Positions whose scores are known, for the tests and for the benchmarks.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/solver/score.hpp"

namespace sobremesa::connect4 {

/// A position and what a solver must say about it.
struct Labelled {
    /// The position on a board of `size`.
    [[nodiscard]] Position on(Size size) const { return {size, parse_moves(moves).value()}; }
    /// The score, as a solver gives it.
    [[nodiscard]] Bounds bounds() const { return {score, score}; }

    std::string moves;
    int score = 0;
    std::vector<std::optional<Bounds>> columns;  ///< Empty if the file does not give them.
};

/// The lines of a file, each `MOVES SCORE` and perhaps every column's score, with `x` for a full one.
/// Throws std::runtime_error if there are none, or one is anything else.
[[nodiscard]] std::vector<Labelled> read_labelled(const Path& file);

/// The size that begins a file's name, as in `7x6-opening.txt` or `9x9.txt`. Throws std::runtime_error if none does.
[[nodiscard]] Size size_named_by(const Path& file);

/// How perfect play from the empty board ends.
struct KnownResult {
    /// The empty board, with its score.
    [[nodiscard]] Labelled labelled() const {
        const int winners_score = winning_disc == 0 ? 0 : score_of_win(size, winning_disc);
        return {"-", winning_disc % 2 == 1 ? winners_score : -winners_score};
    }

    Size size;
    int winning_disc = 0;  ///< 0 for a draw.
};

/// The results that John Tromp and Christophe Steininger have published, for boards of up to 8 rows.
inline constexpr std::array<KnownResult, 32> known_results{{
    {{4, 4}}, {{5, 4}}, {{6, 4}, 24}, {{7, 4}},     {{8, 4}, 32}, {{9, 4}, 36}, {{10, 4}, 40},  //
    {{4, 5}}, {{5, 5}}, {{6, 5}},     {{7, 5}},     {{8, 5}, 39}, {{9, 5}, 41}, {{10, 5}, 47},  //
    {{4, 6}}, {{5, 6}}, {{6, 6}, 36}, {{7, 6}, 41}, {{8, 6}, 48}, {{9, 6}, 52}, {{10, 6}, 59},  //
    {{4, 7}}, {{5, 7}}, {{6, 7}, 41}, {{7, 7}},     {{8, 7}, 53}, {{9, 7}, 55},                 //
    {{4, 8}}, {{5, 8}}, {{6, 8}, 48}, {{7, 8}, 55}, {{8, 8}, 62},
}};

}  // namespace sobremesa::connect4
