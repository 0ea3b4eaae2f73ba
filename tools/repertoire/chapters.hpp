// Making a course of the positions to remember.
#pragma once

#include "connect4/course/repertoire.hpp"

namespace sobremesa::connect4 {

/// Examples of each rule from the games of a repertoire, and then its own cards, in chapters of kindred openings. They
/// must be in the order in which `for_each_turn` meets them.
[[nodiscard]] Repertoire in_chapters(const std::vector<Card>& remembered, Defences& defences);

}  // namespace sobremesa::connect4
