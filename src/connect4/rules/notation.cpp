// Reading and writing sizes and lists of moves.
#include "connect4/rules/notation.hpp"

#include <charconv>

namespace sobremesa::connect4 {
namespace {

/// The number that is the whole of `text`, or 0, which is no side's length.
int parse_side(std::string_view text) {
    int side = 0;
    const std::from_chars_result read = std::from_chars(text.data(), text.data() + text.size(), side);
    return read.ptr == text.data() + text.size() ? side : 0;
}

}  // namespace

std::optional<Size> parse_size(std::string_view text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string_view::npos) return std::nullopt;
    const Size size{parse_side(text.substr(0, cross)), parse_side(text.substr(cross + 1))};
    if (!size.is_valid()) return std::nullopt;
    return size;
}

std::string to_string(Size size) { return std::to_string(size.columns) + 'x' + std::to_string(size.rows); }

std::optional<Moves> parse_moves(std::string_view text, int first_column) {
    Moves moves;
    if (text == "-") return moves;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') return std::nullopt;
        moves.push_back(digit - '0' - first_column);
    }
    return moves;
}

std::string to_string(std::span<const int> moves, int first_column) {
    std::string text;
    for (const int column : moves) text += static_cast<char>('0' + column + first_column);
    return text.empty() ? "-" : text;
}

}  // namespace sobremesa::connect4
