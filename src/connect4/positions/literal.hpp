// Lists and objects as JSON, Python, NumPy, JavaScript and C write them. Each is respelled as JSON, and parsed as that.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sobremesa::connect4 {

/// So many rows make whole boards of any height.
inline constexpr std::size_t rows_of_whole_boards = 2520;

/// Some items of a long list, as the text has them.
struct Slice {
    std::string_view text;
    int line = 0;  ///< How many lines of the literal come before it.
};

/// A list or an object that was found in a text. Of a long list it holds only the first items, to spare memory.
struct Literal {
    std::string json;        ///< With a string for every value that is no list or object.
    std::vector<int> lines;  ///< For each list and object, in order, how many lines come before it.
    std::map<std::size_t, std::vector<Slice>>
        rests;               ///< The other items of each long list, by its place in that order.
    std::size_t length = 0;  ///< How much of the text it takes.
    int line_ends = 0;       ///< How many there are in that.
};

/// The literal that opens with the text's first character, if it is closed, and is data rather than statements.
[[nodiscard]] std::optional<Literal> literal_at(std::string_view text);

/// The list of a slice's items, which must be given between square brackets. Only lists within it may be long.
[[nodiscard]] Literal literal_of_slice(std::string_view bracketed);

}  // namespace sobremesa::connect4
