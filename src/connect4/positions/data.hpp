// The parts of a list or an object that may hold positions, each with what the fields around it say, and their
// passages.
#pragma once

#include <vector>

#include "connect4/positions/literal.hpp"
#include "connect4/positions/passages.hpp"
#include "connect4/positions/pasted_lines.hpp"

namespace sobremesa::connect4 {

/// A list of values, a list of such lists, a text, or the rest of a long list.
struct DataPart {
    int line = 0;
    std::string name;  ///< That of its field.
    std::vector<PastedLine> lists;
    std::string text;
    Captions captions;
    std::string owner;     ///< The name of the object that has the field.
    bool repeats = false;  ///< It is the moves of an object whose board is the part before, so both tell one position.
    std::vector<Slice> rest;  ///< With the lines of the whole text.
};

/// The parts of a literal that has that name and captions, and starts at that line. None if it is not JSON after all.
[[nodiscard]] std::vector<DataPart> parts_of(const Literal& literal, std::string_view name, int line,
                                             const Captions& captions = {});

/// Hands on the passages in the parts of a literal. Numbers under unknown names count only if there is nothing else.
void cut_parts(std::vector<DataPart> parts, const PasteOptions& options, const PassageSink& sink);

}  // namespace sobremesa::connect4
