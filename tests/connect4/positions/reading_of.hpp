// What the reader makes of a text, in one line that a test can compare.
#pragma once

#include <string>

#include "connect4/positions/pasted.hpp"
#include "connect4/rules/notation.hpp"
#include "support/failure.hpp"

namespace sobremesa::connect4 {

/// A reading that is offered: " [SIZE WORDS: MOVES …]".
inline std::string offer_text(const Reading& reading) {
    std::string text = reading.needs_size ? to_string(reading.positions.front().size) : "";
    for (const std::string& word : reading.words) text += (text.empty() ? "" : " ") + word;
    text += ':';
    for (const Pasted& pasted : reading.positions) text += ' ' + to_string(pasted.moves);
    return " [" + text + ']';
}

/// All that is read in the text: "SIZE MOVES;" for a position, with " O" if O began, and "LINE KEY …;" for a refusal.
inline std::string reading_of(std::string_view text, const PasteOptions& options = {}) {
    std::string reading;
    const auto found = [&](const Pasted& pasted) {
        reading += to_string(pasted.size) + ' ' + to_string(pasted.moves) + (pasted.second_began ? " O;" : ";");
        return true;
    };
    const auto refused = [&](const Unsettled& unsettled) {
        reading += std::to_string(unsettled.line) + ' ' + testing::summary(unsettled.cause);
        for (const Reading& each : unsettled.readings) reading += offer_text(each);
        reading += ';';
        return true;
    };
    const std::string failure = testing::failure_of([&] { read_pasted(text, options, found, refused); });
    return reading.empty() ? failure : reading;
}

}  // namespace sobremesa::connect4
