// Measures the Generala solver: `speed` against a baseline and its targets, and `games` and `tables` by playing.
#include <exception>
#include <iostream>

#include <CLI/CLI.hpp>

#include "games.hpp"
#include "speed.hpp"

/// Reads the command line and runs the part that it names.
int main(int argc, char** argv) try {
    using namespace sobremesa::generala;
    CLI::App app("Measures the Generala solver. Ends with status 1 if a figure misses its target.");
    app.require_subcommand(1);

    SpeedSettings settings;
    CLI::App* speed = app.add_subcommand("speed", "Time, memory, size and accuracy");
    speed->add_option("--program", settings.program, "The sobremesa program")->required()->check(CLI::ExistingFile);
    speed->add_option("--baseline", settings.baseline, "A command that reads the empty sheet's query and solves it");
    speed->add_option("--cases", settings.cases, "Positions valued by the baseline")->check(CLI::ExistingFile);

    int games = 1'000'000;
    int match_games = 20'000;
    CLI::App* play = app.add_subcommand("games", "Simulated games");
    play->add_option("--games", games, "Perfect against perfect")->check(CLI::Range(2, 1'000'000'000));
    play->add_option("--match-games", match_games, "For each other rival")->check(CLI::Range(2, 1'000'000'000));

    int table_games = 3'000;
    CLI::App* tables = app.add_subcommand("tables", "Level 5 against several players who want only points");
    tables->add_option("--games", table_games, "For each size of table")->check(CLI::Range(2, 1'000'000'000));

    CLI11_PARSE(app, argc, argv);
    if (tables->parsed()) {
        play_tables(table_games);
        return 0;
    }
    const bool all_met = speed->parsed() ? measure_speed(settings) : play_games(games, match_games);
    return all_met ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
