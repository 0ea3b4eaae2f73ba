// Learns the Conecta 4 network by self-play. Each round plays games with the network so far, and then fits it to
// the latest games. It has one thread and a fixed seed, so on one machine the same command writes the same weights.
// Last, it plays them against the weights that are built in.
#include <cmath>
#include <cstdio>
#include <exception>
#include <optional>
#include <stdexcept>

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "base/files.hpp"
#include "duel/duel.hpp"
#include "forecast_learning.hpp"
#include "learning.hpp"
#include "proof_games.hpp"

namespace sobremesa::connect4::train {
namespace {

/// What the command line may change.
struct Plan {
    std::string output;
    bool goes_on = false;
    bool learns_costs = false;
    bool learns_forecasts = false;
    std::optional<int> rounds;
    std::uint64_t nodes = 300;
};

/// Adds `fresh` examples from the student's own games to `examples`, and tells how well it foresaw them.
void add_round(Student& student, std::vector<Example> fresh, std::vector<Example>& examples) {
    const Fit fit = student.fit(fresh);
    fmt::print(stderr, "squared error {:.5f} and {:.3f} of moves guessed, on new games\n", fit.squared_error,
               fit.moves_guessed);
    std::ranges::move(fresh, std::back_inserter(examples));
}

/// Trains a new network in many short rounds, since it must soon forget its first games. Saves it after each.
void start_from_nothing(const Plan& plan) {
    constexpr std::size_t examples_per_round = 30'000;
    constexpr std::ptrdiff_t dropped_per_round = 18'000;
    constexpr int steps_per_round = 210'000;
    constexpr double first_rate = 0.0096;
    constexpr double last_rate = 0.0016;
    const int rounds = plan.rounds.value_or(400);
    Random random(1);
    Student student(random);
    std::vector<Example> recent;
    for (int round = 1; round <= rounds; ++round) {
        // Many hasty games teach the basics sooner than a few careful ones, so the search grows from round to round.
        const double done = static_cast<double>(round) / rounds;
        const auto nodes = static_cast<std::uint64_t>(static_cast<double>(plan.nodes) * done);
        if (round > 1) recent.erase(recent.begin(), recent.begin() + dropped_per_round);
        add_round(student, play_games(student.network(), examples_per_round, nodes, random), recent);
        const int steps = round == rounds ? 2 * static_cast<int>(recent.size()) : steps_per_round;
        student.learn(recent, steps, static_cast<float>(std::lerp(first_rate, last_rate, done)), random);
        write_file(plan.output, student.network().to_bytes());
    }
}

/// Trains the built-in network further. One that plays well learns only from millions of positions, gone over several
/// times, so the rounds are few and long. Saves it after each.
void go_on(const Plan& plan) {
    constexpr std::size_t examples_per_round = 3'000'000;
    constexpr std::size_t most_examples = 5 * examples_per_round;  // They take about 8 GB.
    constexpr int passes = 5;
    constexpr float rate = 0.009F;
    Random random(2);
    Student student(network::Network::embedded());
    std::vector<Example> recent;
    for (int round = 1; round <= plan.rounds.value_or(3); ++round) {
        if (recent.size() >= most_examples) recent.erase(recent.begin(), recent.begin() + examples_per_round);
        add_round(student, play_games(student.network(), examples_per_round, plan.nodes, random), recent);
        student.learn(recent, passes * static_cast<int>(recent.size()), rate, random);
        write_file(plan.output, student.network().to_bytes());
    }
}

/// Trains the cost network, starting from the network that plays. Saves it after each round.
void learn_costs(const Plan& plan) {
    constexpr std::size_t examples_per_round = 200'000;
    constexpr std::ptrdiff_t dropped_per_round = 120'000;
    constexpr int steps_per_round = 1'200'000;
    constexpr double first_rate = 0.02;
    constexpr double last_rate = 0.006;
    const int rounds = plan.rounds.value_or(90);
    Random random(3);
    Student student(network::Network::embedded());
    std::vector<Example> recent;
    for (int round = 1; round <= rounds; ++round) {
        if (round > 1) recent.erase(recent.begin(), recent.begin() + dropped_per_round);
        add_round(student, play_proofs(student.network(), examples_per_round, random), recent);
        const int steps = round == rounds ? 3 * static_cast<int>(recent.size()) : steps_per_round;
        student.learn(recent, steps, static_cast<float>(std::lerp(first_rate, last_rate, 1.0 * round / rounds)),
                      random);
        write_file(plan.output, student.network().to_bytes());
    }
}

/// Trains the forecaster of contests from nothing. It must soon forget its first games, so it remembers the last third
/// of them. Saves it after each round.
void learn_forecasts(const Plan& plan) {
    constexpr std::size_t examples_per_round = 100'000;
    constexpr std::ptrdiff_t dropped_per_round = 67'000;
    constexpr int steps_per_round = 1'000'000;
    constexpr double first_rate = 0.011;
    constexpr double last_rate = 0.002;
    const int rounds = plan.rounds.value_or(200);
    Random random(4);
    ForecastStudent student(random);
    std::vector<ContestExample> recent;
    for (int round = 1; round <= rounds; ++round) {
        if (round > 1) recent.erase(recent.begin(), recent.begin() + dropped_per_round);
        std::vector<ContestExample> fresh = play_contests(student.forecaster(), examples_per_round, random);
        const ForecastFit fit = student.fit(fresh);
        fmt::print(stderr, "squared errors of {:.5f} in chances and {:.3f} in bits, on new games\n", fit.of_chance,
                   fit.of_bits);
        std::ranges::move(fresh, std::back_inserter(recent));
        const int steps = round == rounds ? 3 * static_cast<int>(recent.size()) : steps_per_round;
        student.learn(recent, steps, static_cast<float>(std::lerp(first_rate, last_rate, 1.0 * round / rounds)),
                      random);
        write_file(plan.output, student.forecaster().to_bytes());
    }
}

/// Plays the weights in a file against the built-in ones. A change is kept only if it wins.
void challenge(const Path& file) {
    constexpr std::uint64_t nodes = 1000;
    constexpr std::size_t largest_file = 1'000'000;
    const std::optional<std::string> weights = read_file(file, largest_file);
    if (!weights) throw std::runtime_error(file.string() + " does not exist");
    const auto challenger = network::Network::from_bytes(*weights);
    duel::challenge({.network = challenger.get()}, nodes);
}

}  // namespace
}  // namespace sobremesa::connect4::train

/// Reads the command line, trains, and plays the match.
int main(int argc, char** argv) try {
    using namespace sobremesa::connect4::train;
    Plan plan;
    CLI::App app("Learns the Conecta 4 evaluation by self-play.");
    app.add_option("output", plan.output, "Where to write the weights")->required();
    app.add_flag("--go-on", plan.goes_on, "Start from the built-in weights, and not from nothing");
    app.add_flag("--costs", plan.learns_costs, "Train the cost network, which guides proofs")->excludes("--go-on");
    app.add_flag("--forecasts", plan.learns_forecasts, "Train the forecaster, which guides proofs on large boards")
        ->excludes("--go-on")
        ->excludes("--costs");
    app.add_option("--rounds", plan.rounds, "Rounds of play and learning; with 0, only the match")
        ->check(CLI::Range(0, 10'000));
    app.add_option("--nodes", plan.nodes, "Positions searched for a move in the last round")
        ->check(CLI::Range(10, 1'000'000));
    CLI11_PARSE(app, argc, argv);
    if (plan.learns_costs || plan.learns_forecasts) {
        (plan.learns_costs ? learn_costs : learn_forecasts)(plan);
        return 0;
    }
    (plan.goes_on ? go_on : start_from_nothing)(plan);
    challenge(plan.output);
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
