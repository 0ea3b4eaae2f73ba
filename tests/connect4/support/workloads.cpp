// Reads files of labelled positions.
#include "connect4/support/workloads.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

namespace sobremesa::connect4 {
namespace {

/// The position on one line, if it is well formed.
std::optional<Labelled> parse_labelled(const std::string& line) {
    Labelled position;
    std::istringstream words(line);
    if (!(words >> position.moves >> position.score) || !parse_moves(position.moves)) return std::nullopt;
    for (std::string word; words >> word;) {
        int score = 0;
        if (word != "x" && !(std::istringstream(word) >> score)) return std::nullopt;
        position.columns.push_back(word == "x" ? std::nullopt : std::optional(Bounds{score, score}));
    }
    return position;
}

}  // namespace

std::vector<Labelled> read_labelled(const Path& file) {
    std::vector<Labelled> positions;
    std::ifstream input(file);
    for (std::string line; std::getline(input, line);) {
        const std::optional<Labelled> position = parse_labelled(line);
        if (!position) {
            throw std::runtime_error(
                fmt::format("line {} of {} is not MOVES SCORE", positions.size() + 1, file.string()));
        }
        positions.push_back(*position);
    }
    if (positions.empty()) throw std::runtime_error("no positions in " + file.string());
    return positions;
}

Size size_named_by(const Path& file) {
    const std::string name = file.stem().string();
    const std::optional<Size> size = parse_size(name.substr(0, name.find('-')));
    if (!size) throw std::runtime_error("the name of " + file.string() + " does not begin with a size, such as 7x6");
    return *size;
}

}  // namespace sobremesa::connect4
