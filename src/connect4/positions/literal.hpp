// Lists and objects as JSON, Python, NumPy, JavaScript and C write them. Each is respelled as JSON, and parsed as that.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sobremesa::connect4 {

/// A list or an object that was found in a text.
struct Literal {
    std::string json;        ///< With a string for every value that is no list or object.
    std::vector<int> lines;  ///< For each list and object, in order, how many lines come before it.
    std::size_t length = 0;  ///< How much of the text it takes.
};

/// The literal that opens with the text's first character, if it is closed, and is data rather than statements.
[[nodiscard]] std::optional<Literal> literal_at(std::string_view text);

}  // namespace sobremesa::connect4
