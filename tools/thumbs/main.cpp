// Writes what each of Generala's rules of thumb is worth.
//
//     measure_thumbs src/generala/course/worth.txt
#include <iostream>

#include <CLI/CLI.hpp>

#include "base/files.hpp"
#include "generala/course/worth.hpp"

/// Reads the command line, plays the games and writes the file.
int main(int argc, char** argv) try {
    using namespace sobremesa::generala;
    std::string file;
    int games = 100'000;
    CLI::App app("Measures each rule of thumb of the course against the habit that it replaces.");
    app.add_option("file", file, "Where to write the figures")->required();
    app.add_option("--games", games, "How many games to play")->check(CLI::PositiveNumber)->capture_default_str();
    CLI11_PARSE(app, argc, argv);
    sobremesa::write_file(file, to_string(measure_thumbs(Table::with_every_layer({}, 1), games, sobremesa::Random(1))));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
