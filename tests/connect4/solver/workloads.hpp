// Positions whose scores are known, for the tests and for the benchmark.
#pragma once

#include <array>
#include <fstream>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/solver/solver.hpp"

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
[[nodiscard]] inline std::vector<Labelled> read_labelled(const Path& file) {
    std::vector<Labelled> positions;
    std::ifstream input(file);
    for (std::string line; std::getline(input, line);) {
        Labelled& position = positions.emplace_back();
        std::istringstream words(line);
        words >> position.moves >> position.score;
        for (std::string word; words >> word;) {
            position.columns.push_back(word == "x" ? std::nullopt
                                                   : std::optional(Bounds{std::stoi(word), std::stoi(word)}));
        }
    }
    return positions;
}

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

/// The results that John Tromp and Christophe Steininger published for boards of up to 42 cells and 8 rows.
inline constexpr std::array<KnownResult, 21> known_results{{
    {{4, 4}},     {{5, 4}},     {{6, 4}, 24}, {{7, 4}}, {{8, 4}, 32}, {{9, 4}, 36}, {{10, 4}, 40},
    {{4, 5}},     {{5, 5}},     {{6, 5}},     {{7, 5}}, {{8, 5}, 39}, {{4, 6}},     {{5, 6}},
    {{6, 6}, 36}, {{7, 6}, 41}, {{4, 7}},     {{5, 7}}, {{6, 7}, 41}, {{4, 8}},     {{5, 8}},
}};

}  // namespace sobremesa::connect4
