// Measures the rival of any strength: the rating of each skill, whether the scale holds, where the levels lie on it,
// and how scripted players fare against the rival who follows their rating.
#include <cmath>
#include <iostream>
#include <map>
#include <numbers>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "arena/connect4/ratings.hpp"
#include "base/levels.hpp"
#include "connect4/engine/scale.hpp"
#include "connect4/engine/skill.hpp"
#include "connect4/rules/notation.hpp"
#include "games.hpp"
#include "storage/rated_games.hpp"

namespace sobremesa::connect4::rival_bench {
namespace {

/// What the command line sets.
struct BenchOptions {
    std::string part;
    std::string size = "7x6";
    int games = 400;  ///< Of each match. Those of slow players are fewer.
    int up_to = 2000;
    std::uint64_t seed = 1;
};

/// The difference in rating that gives this score.
double points_for(double score) { return 400 * std::log10(score / (1 - score)); }

/// How many times fewer games are played at a skill, so that the slow ones take about as long as the others.
int thrift_at(int skill) {
    constexpr std::array thrifts{1, 1, 1, 1, 3, 3, 3, 6, 16, 50};
    return thrifts.at((skill + engine::skill_per_stage - 1) / engine::skill_per_stage);
}

/// Prints the ratings of skills, for scale.cpp. Each meets the three below it, and level 5, with less work, comes last.
void calibrate(Size size, const BenchOptions& options, Random random) {
    std::vector skills{0, 10, 20, 30, 45, 60, 80};
    for (int skill = 100; skill < engine::highest_skill - 50; skill += skill < 700 ? 50 : 100) skills.push_back(skill);
    std::vector<Mover> movers;
    movers.reserve(skills.size() + 1);
    for (const int skill : skills)
        movers.emplace_back(
            [skill](const Position& at, Random& luck) { return engine::skilled_move(at, skill, luck); });
    movers.push_back(at_level(highest_level, size));
    arena::Matrix points(movers.size(), std::vector<double>(movers.size()));
    for (int one = 1; one < std::ssize(movers); ++one) {
        const int pairs =
            std::max(1, options.games / 2 / thrift_at(one < std::ssize(skills) ? skills[one] : skills.back()));
        for (int other = std::max(0, one - 3); other < one; ++other) {
            points[one][other] = 2 * pairs * match_score(size, movers[one], movers[other], pairs, random).mean;
            points[other][one] = 2 * pairs - points[one][other];
        }
    }
    // The fit imagines a draw for each player, spread over all the others, which would shrink so long a scale.
    for (std::vector<double>& row : points) {
        for (double& taken : row) taken *= 1000;
    }
    const std::vector<arena::Rating> ratings = arena::ratings_from(points);
    for (std::size_t index = 0; index < ratings.size(); ++index) {
        fmt::print("{} {:.0f}\n", index < skills.size() ? fmt::format("skill {}", skills[index]) : "level 5",
                   ratings[index].elo - ratings[0].elo);
    }
}

/// Prints how far the last skill, which is too slow to calibrate with the others, lies above level 5 with less work.
void measure_top(Size size, const BenchOptions& options, Random random) {
    const Mover top = rated(rating_of_level(highest_level, size));
    const auto [mean, margin] =
        match_score(size, top, at_level(highest_level, size), std::max(1, options.games / 2), random);
    fmt::print("the top scores {:.3f} ± {:.3f}, which is {:+.0f}\n", mean, margin, points_for(mean));
}

/// Prints the score of each rating against the one 200 points below.
void check_steps(Size size, const BenchOptions& options, Random random) {
    for (int rating = 200; rating <= options.up_to; rating += 200) {
        const int pairs = std::max(1, options.games / (thinks_long(rating, size) ? 8 : 2));
        const auto [mean, margin] = match_score(size, rated(rating), rated(rating - 200), pairs, random);
        fmt::print("rating {} scores {:.3f} ± {:.3f}\n", rating, mean, margin);
    }
}

/// Prints each level's rating by its scores against the rivals 100 points either side of where the scale has it. Level
/// 5, which has less than its usual work here, meets the rival `up_to`.
void place_levels(Size size, const BenchOptions& options, Random random) {
    for (int level = lowest_level; level <= highest_level; ++level) {
        const bool is_top = level == highest_level;
        const int middle = is_top ? options.up_to - 100 : rating_of_level(level, size);
        const int pairs = std::max(1, options.games / (is_top ? 32 : 4));
        const Mover player = at_level(level, size);
        const MatchScore below = match_score(size, player, rated(middle - 100), pairs, random);
        const MatchScore above = match_score(size, player, rated(middle + 100), pairs, random);
        const double score = std::clamp((below.mean + above.mean) / 2, 0.01, 0.99);
        const double points_per_score = 400 / std::numbers::ln10 / (score * (1 - score));
        fmt::print("level {} rates {:.0f} ± {:.0f}\n", level, middle + points_for(score),
                   points_per_score * std::hypot(below.margin, above.margin) / 2);
    }
}

/// Prints the share of games 11 to 50 that newcomers win, as in the page: they begin, on an empty board.
void follow_players(Size size, const BenchOptions& options, Random random) {
    constexpr int settling = 10;
    constexpr int counted = 40;
    const int newcomers = std::max(1, options.games / counted);
    for (int level = 0; level < highest_level; ++level) {
        const Mover player = at_level(level, size);
        int wins = 0;
        for (int newcomer = 0; newcomer < newcomers; ++newcomer) {
            storage::PlayerRating rating;
            for (int game = 0; game < settling + counted; ++game) {
                const int rival = rating.fitting_rival();
                const int halves = halves_from(Position(size), player, rated(rival), random);
                rating.count(rival, halves);
                if (game >= settling && halves == 2) ++wins;
            }
        }
        fmt::print("level {} wins {:.1f}%\n", level, 100.0 * wins / (newcomers * counted));
    }
}

}  // namespace
}  // namespace sobremesa::connect4::rival_bench

int main(int argc, char** argv) try {
    using namespace sobremesa::connect4::rival_bench;
    const std::map<std::string, decltype(&calibrate)> parts{{"calibrate", calibrate},
                                                            {"top", measure_top},
                                                            {"steps", check_steps},
                                                            {"levels", place_levels},
                                                            {"adaptive", follow_players}};
    BenchOptions options;
    CLI::App app("Measures the Conecta 4 rival of any strength.");
    app.add_option("part", options.part, "What to measure")->required()->check(CLI::IsMember(parts));
    app.add_option("--size", options.size, "Columns by rows, 4x4 at least");
    app.add_option("--games", options.games, "Of each match; fewer for slow players")->check(CLI::PositiveNumber);
    app.add_option("--up-to", options.up_to, "The highest rating to play")->check(CLI::Range(200, 9999));
    app.add_option("--seed", options.seed, "For the games");
    CLI11_PARSE(app, argc, argv);
    const auto size = sobremesa::connect4::parse_size(options.size);
    if (!size || std::min(size->columns, size->rows) < 4)
        throw std::invalid_argument("--size takes a board from 4x4 to 10x10");
    parts.at(options.part)(*size, options, sobremesa::Random(options.seed));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
