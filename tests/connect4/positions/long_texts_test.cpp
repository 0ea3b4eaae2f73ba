// Texts that are too long to hold at once, whose positions must read as they do in short ones.
#include <algorithm>

#include <gtest/gtest.h>

#include "connect4/positions/captions.hpp"
#include "connect4/positions/census.hpp"
#include "connect4/positions/literal.hpp"
#include "connect4/positions/pasted.hpp"
#include "connect4/positions/pens.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// A way to write many positions.
struct LongForm {
    std::size_t count;
    std::function<std::string(const Moves&)> write;
    std::string_view before;
    std::string_view after;
    bool has_own_lines = true;  ///< Each position is reported at the line where its text starts.
};

/// The moves as a list of numbers.
std::string as_numbers(const Moves& moves) {
    std::string text = "[";
    for (const int column : moves) text += std::to_string(column) + ", ";
    return text.substr(0, text.size() - 2) + ']';
}

/// A function that draws a game's board with that pen.
auto drawn_with(const Pen& pen) {
    return [pen](const Moves& moves) { return drawing_of(Position(classic_size, moves), pen); };
}

/// Checks that each position of the form comes back, in order, and returns the text.
std::string expect_read_back(const LongForm& form) {
    std::string text(form.before);
    std::vector<std::pair<Position, int>> written;
    auto line = static_cast<int>(1 + std::ranges::count(text, '\n'));
    visit_random_positions(classic_size, 9, Random(1), [&](const Moves& moves) {
        const std::string item = form.write(moves);
        written.emplace_back(Position(classic_size, moves), form.has_own_lines ? line : 1);
        line += static_cast<int>(std::ranges::count(item, '\n'));
        text += item;
        return written.size() < form.count;
    });
    text += form.after;

    std::vector<std::pair<Position, int>> read;
    const auto found = [&](const Pasted& pasted) {
        read.emplace_back(Position(pasted.size, pasted.moves), pasted.line);
        return true;
    };
    const bool names_size = form.after.find("7x6") != std::string_view::npos;
    read_pasted(text, {.size = names_size ? std::nullopt : std::optional(classic_size)}, found,
                [](const Unsettled& /*unsettled*/) { return false; });
    EXPECT_TRUE(read == written) << read.size() << " of " << text.substr(0, 200);
    return text;
}

TEST(LongTexts, AListIsReadASliceAtATime) {
    const auto quoted = [](const Moves& moves) { return '"' + to_string(moves) + "\",\n"; };
    const auto object = [](const Moves& moves) { return R"({"moves": ")" + to_string(moves) + "\"},\n"; };
    for (const LongForm& form : std::vector<LongForm>{
             {7561, quoted, "[", "]", false},
             {7600, object, "{\"games\": [\n", R"(], "size": "7x6"})"},
             {1300, drawn_with({{"0", "1", "2"}, ",", "],[", "[", "],"}), "[", "]", false},
             {400, drawn_with({{"0", "1", "2"}, ", ", "],\n [", "[[", "]],\n\n"}), "([", "], dtype=int8)"}}) {
        const std::string text = expect_read_back(form);
        EXPECT_FALSE(literal_at(text).value().rests.empty()) << text.substr(0, 200);
    }
}

TEST(LongTexts, LinesThatNothingPartsAreReadAFewThousandAtATime) {
    expect_read_back({17'000, [](const Moves& moves) { return as_numbers(moves) + '\n'; }});
    expect_read_back({3000, drawn_with({{".", "X", "O"}, "", "\n", "", "\n"})});
    expect_read_back({2500, drawn_with({{".", "X", "O"}, " ", "\n", "", "\n0 1 2 3 4 5 6\n"})});
}

}  // namespace
}  // namespace sobremesa::connect4
