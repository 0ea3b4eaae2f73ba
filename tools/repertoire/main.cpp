// Writes the cards of "Gana al nivel 5". The same program always writes the same file.
//
//     make_repertoire src/connect4/course/repertoire.txt
#include <iostream>

#include <CLI/CLI.hpp>

#include "base/files.hpp"
#include "chapters.hpp"
#include "search.hpp"

/// Reads the command line, searches and writes the file.
int main(int argc, char** argv) try {
    using namespace sobremesa::connect4;
    std::string file;
    int rounds = 4;
    CLI::App app("Finds few positions to remember, which with the finishing rules beat level 5 on 7x6.");
    app.add_option("file", file, "Where to write the cards")->required();
    app.add_option("--rounds", rounds, "How many times to search")->check(CLI::PositiveNumber);
    CLI11_PARSE(app, argc, argv);

    Defences defences(std::size_t{256} << 20);
    const auto report = [](int found) { std::cerr << "this round: " << found << " positions\n"; };
    const Repertoire repertoire = in_chapters(find_repertoire(defences, rounds, report), defences);
    sobremesa::write_file(file, repertoire.text());
    std::cout << repertoire.positions() << " positions to remember\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
