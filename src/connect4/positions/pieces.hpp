// Finding the drawings in a run of lines.
#pragma once

#include <vector>

#include "connect4/positions/drawing.hpp"
#include "connect4/positions/neighbours.hpp"

namespace sobremesa::connect4 {

/// A drawing, and the lines that it takes, those of its headings included.
struct Piece {
    Drawing drawing;
    std::size_t start = 0;
    std::size_t end = 0;
    Captions captions;
};

/// The drawings in the lines, in order, each with what stands above it and below.
[[nodiscard]] std::vector<Piece> drawings_in(Lines lines, const PasteOptions& options);

}  // namespace sobremesa::connect4
