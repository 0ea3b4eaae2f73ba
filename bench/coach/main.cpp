// Measures the Conecta 4 coach on games between levels 3 to 5: how many errors and hints get an idea, how long a review
// takes, and what the better column at the decisive move is worth when level 5 plays on for both sides.
#include <cmath>
#include <ctime>
#include <iostream>
#include <map>
#include <numeric>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "connect4/engine/master.hpp"
#include "connect4/review/review.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// What the command line sets.
struct BenchOptions {
    std::string size = "10x10";
    int games = 36;
    std::uint64_t nodes = 30'000;  ///< For each move of level 5 in a game: about 20 ms, but the same on any machine.
    /// The same in a play-out. Level 5's own second is some 1,500,000, which would take six times as long to measure.
    std::uint64_t play_out_nodes = 250'000;
    int play_outs = 1;  ///< Of each column that is compared.
    std::uint64_t seed = 1;
};

/// The game after `moves`, played to its end by two levels. The first is the first player's. Level 5 gets `nodes`.
Moves played_on(Size size, Moves moves, std::array<int, 2> levels, std::uint64_t nodes, Random& random) {
    engine::Searchers searchers(size, 1, true);
    for (Position position(size, moves); !position.is_over(); position = position.after(moves.back())) {
        const int level = levels.at(position.player_to_move());
        moves.push_back(level == strongest_level ? master_move(searchers, position, {.nodes = nodes})
                                                 : Engine().choose(position, level, {}, random));
    }
    return moves;
}

/// Plays positions out with level 5 on both sides. With the same work it would play the same game, and games between
/// levels often share an opening. So each play-out from a position gets a little more work than the last.
class Referee {
public:
    /// A referee that follows `options`, which it borrows.
    Referee(Size size, const BenchOptions& options) : size_(size), options_(&options) {}

    /// The mean points, 1 for a win, of whoever plays `column` after `moves`.
    double points_with(Moves moves, int column, Random& random) {
        const int player = static_cast<int>(moves.size() % 2);
        moves.push_back(column);
        double points = 0;
        for (int game = 0; game < options_->play_outs; ++game) {
            const std::uint64_t nodes = options_->play_out_nodes + options_->play_out_nodes / 16 * played_[moves]++;
            const Position end(size_, played_on(size_, moves, {strongest_level, strongest_level}, nodes, random));
            points += end.winner() ? static_cast<double>(end.winner() == player) : 0.5;
        }
        return points / options_->play_outs;
    }

private:
    Size size_;
    const BenchOptions* options_;
    std::map<Moves, std::uint64_t> played_;  ///< The play-outs so far from each position.
};

/// Prints the mean of some figures, with its standard error and the highest.
void print_mean(std::string_view title, const std::vector<double>& figures) {
    if (figures.size() < 2) return;
    const auto count = static_cast<double>(figures.size());
    const double mean = std::reduce(figures.begin(), figures.end()) / count;
    const double squares = std::inner_product(figures.begin(), figures.end(), figures.begin(), 0.0);
    const double error = std::sqrt(std::max(0.0, squares / count - mean * mean) / (count - 1));
    fmt::print("{:<34}{:.3f} ± {:.3f} of {}, at most {:.2f}\n", title, mean, error, figures.size(),
               std::ranges::max(figures));
}

/// Plays the games, every pairing of the levels in turn after two random discs, and prints the figures.
void measure(Size size, const BenchOptions& options) {
    Random random(options.seed);
    Referee referee(size, options);
    std::vector<double> seconds;
    std::vector<double> errors_told;
    std::vector<double> hints_told;
    std::vector<double> named;
    std::array<std::vector<double>, 2> gains;  // By whether the winner was level 5.
    for (int game = 0; game < options.games; ++game) {
        const std::array levels{3 + game % 3, 3 + game / 3 % 3};
        const auto near_centre = [&] { return size.columns / 4 + random.below(size.columns - size.columns / 4 * 2); };
        const Moves moves = played_on(size, {near_centre(), near_centre()}, levels, options.nodes, random);
        const std::clock_t start = std::clock();
        const Review found = review(size, moves).value();
        seconds.push_back(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        for (const Verdict& verdict : found.moves) {
            if (verdict.grade >= Grade::doubtful) errors_told.push_back(verdict.idea ? 1 : 0);
        }
        const Position midway(size, std::span(moves).first(random.below(static_cast<int>(moves.size()))));
        hints_told.push_back(hint(midway).idea ? 1 : 0);
        const std::optional<int> winner = Position(size, moves).winner();
        if (winner) named.push_back(found.decisive() ? 1 : 0);
        if (!found.decisive()) continue;
        const Verdict& decisive = found.moves[*found.decisive()];
        const Moves before(moves.begin(), moves.begin() + *found.decisive());
        const double better = referee.points_with(before, decisive.best, random);
        const double played = referee.points_with(before, decisive.column, random);
        gains.at(levels.at(*winner) == strongest_level ? 1 : 0).push_back(better - played);
        fmt::print(stderr, "{} levels {} {}, move {}: {:.2f} with {}, {:.2f} with {}\n", to_string(moves), levels[0],
                   levels[1], before.size() + 1, better, decisive.best, played, decisive.column);
    }
    print_mean("seconds of CPU for a review", seconds);
    print_mean("doubtful or worse, with an idea", errors_told);
    print_mean("hints with an idea", hints_told);
    print_mean("losses with a decisive move", named);
    print_mean("gain, lost to level 3 or 4", gains[0]);
    print_mean("gain, lost to level 5", gains[1]);
    gains[0].insert(gains[0].end(), gains[1].begin(), gains[1].end());
    print_mean("gain, all", gains[0]);
}

}  // namespace
}  // namespace sobremesa::connect4

int main(int argc, char** argv) try {
    sobremesa::connect4::BenchOptions options;
    CLI::App app("Measures the Conecta 4 coach.");
    app.add_option("--size", options.size, "Columns by rows, 4x4 at least");
    app.add_option("--games", options.games, "A multiple of 9 has each pairing as often")->check(CLI::PositiveNumber);
    app.add_option("--nodes", options.nodes, "Level 5's work for each move of a game")->check(CLI::PositiveNumber);
    app.add_option("--play-out-nodes", options.play_out_nodes, "The same in a play-out")->check(CLI::PositiveNumber);
    app.add_option("--play-outs", options.play_outs, "Games after each column")->check(CLI::PositiveNumber);
    app.add_option("--seed", options.seed, "For the openings and the lower levels");
    CLI11_PARSE(app, argc, argv);
    const auto size = sobremesa::connect4::parse_size(options.size);
    if (!size || std::min(size->columns, size->rows) < 4)
        throw std::invalid_argument("--size takes a board from 4x4 to 10x10");
    measure(*size, options);
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
