// Random positions in random forms and decorations. The reader gives the right position or refuses, and never another.
#include <algorithm>

#include <gmock/gmock.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "connect4/positions/pens.hpp"
#include "connect4/positions/reading_of.hpp"

namespace sobremesa::connect4 {
namespace {

/// What stands before and after something.
struct Around {
    std::string_view before;
    std::string_view after;
};

/// What stands around each line. A "@" is its number, counted from the bottom.
constexpr auto margins = std::to_array<Around>({{"", ""},
                                                {"", ""},
                                                {"    ", ""},
                                                {"", "  "},
                                                {"# ", ""},
                                                {"// ", ""},
                                                {" * ", ""},
                                                {"> ", ""},
                                                {"-- ", ""},
                                                {"INFO:root: ", ""},
                                                {"2024-01-02 10:11:12 [DEBUG] ", ""},
                                                {"Row @: ", ""},
                                                {"@ ", ""},
                                                {"", " @"},
                                                {"    \"", "\","},
                                                {"\"", "\\n\" +"},
                                                {"print(\"", "\")"},
                                                {"", "  // row @"},
                                                {"/* ", " */"},
                                                {"", "\n"}});

/// What stands around the whole.
constexpr auto settings =
    std::to_array<Around>({{"", ""},
                           {"", "\n\n"},
                           {"Tablero\n=======\n\n", ""},
                           {"# Move 14\n", ""},
                           {"4 en línea\n", "\n¿Quién gana?"},
                           {"Game 12\n", "\nvalid moves: [0, 1, 2, 3]"},
                           {"```text\n", "\n```"},
                           {"board = \"\"\"\n", "\n\"\"\""},
                           {"/*\n", "\n*/"},
                           {"In [3]: print(board)\n", "\nScores: 1 0 2 1 0 0 1"},
                           {"2024-05-01\n\n", "\nElapsed: 0.25 s"},
                           {"TEST(A, B) {\n  auto b = parse(R\"(\n", "\n)\");\n  EXPECT_EQ(best(b), 3);\n}"},
                           {"See https://example.invalid/board.png\n", "\n\nIt should play 3."}});

/// Pens that draw a row in a line, with nothing around.
constexpr auto plain_pens = std::to_array<Pen>({{dots, " "},
                                                {dots, ""},
                                                {digits, " "},
                                                {digits, ""},
                                                {digits, ","},
                                                {{"-", "x", "o"}, " "},
                                                {{"0", "1", "-1"}, "  "},
                                                {{".", "0", "1"}, ""},
                                                {{"-1", "0", "1"}, " "},
                                                {{".", "A", "B"}, " "},
                                                {{"⚪", "🔴", "🟡"}, ""},
                                                {blanks, "|", "|\n|", "|", "|"},
                                                {blanks, " | ", " |\n| ", "| ", " |"},
                                                {blanks, "", "|\n|", "|", "|"},
                                                {blanks, " ", " |\n| ", "| ", " |"},
                                                {dots, " ", " |\n| ", "| ", " |"},
                                                {digits, ", ", "]\n[", "[", "]"}});

/// Makes up texts.
class Scribe {
public:
    /// A game of random moves, on a board whose sides are four or more.
    void play() {
        constexpr auto sizes =
            std::to_array<Size>({{7, 6}, {7, 6}, {10, 10}, {4, 4}, {5, 4}, {8, 7}, {6, 7}, {9, 6}, {5, 8}});
        position = Position(pick(sizes));
        moves.clear();
        for (int left = 3 + random_.below(position.size().cells()); left > 0 && !position.is_over(); --left) {
            moves.push_back(pick(position.open_columns()));
            position = position.after(moves.back());
        }
    }

    /// The position in some form.
    std::string text() {
        const Around setting = pick(settings);
        std::string body;
        switch (random_.below(8)) {
            case 0:
                body = drawing_of(position, pick(pens), random_.below(4) == 0);
                break;
            case 1:
                body = game();
                break;
            case 2:
            case 3:
                body = data();
                break;
            default:
                body = drawing();
        }
        return std::string(setting.before).append(body).append(setting.after);
    }

    Position position;
    Moves moves;

private:
    /// One of the items.
    template <class Items>
    Items::value_type pick(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    /// The board with a margin beside each row.
    std::string drawing() {
        const Around margin = pick(margins);
        const std::string plain = drawing_of(position, pick(plain_pens));
        std::string text;
        int number = position.size().rows;
        for (const std::string_view row : lines_of(plain)) {
            std::string line = std::string(margin.before).append(row).append(margin.after);
            if (const std::size_t at = line.find('@'); at != std::string::npos)
                line.replace(at, 1, std::to_string(number));
            text += line + (--number > 0 ? "\n" : "");
        }
        return text;
    }

    /// The cells as lists of rows or of columns, or all in one.
    [[nodiscard]] std::string lists(bool by_columns, bool is_flat) const {
        const Size size = position.size();
        std::string text = is_flat ? "[" : "[[";
        for (int cell = 0; cell < size.cells(); ++cell) {
            const int length = by_columns ? size.rows : size.columns;
            if (cell > 0) text += cell % length == 0 && !is_flat ? "], [" : ", ";
            const auto owner = by_columns ? position.owner(cell / length, cell % length)
                                          : position.owner(cell % length, size.rows - 1 - cell / length);
            text += std::to_string(owner.value_or(-1) + 1);
        }
        return text + (is_flat ? "]" : "]]");
    }

    /// The position as a program's data.
    std::string data() {
        const std::string sides = R"("rows": )" + std::to_string(position.size().rows) + R"(, "columns": )" +
                                  std::to_string(position.size().columns);
        const std::string mark = std::to_string(position.player_to_move() + 1);
        switch (random_.below(6)) {
            case 0:
                return "{" + sides + R"(, "board": )" + lists(false, true) + R"(, "legal": [0, 1, 2], "mark": )" +
                       mark + "}";
            case 1:
                return R"({"rewards": [1, 0], "config": {)" + sides +
                       "},\n \"steps\": [{\"grid\": " + lists(false, false) + "}]}";
            case 2:  // The columns of another board may be the very text of a plain list of rows.
                return "state = {'board': " + lists(position.size().columns > position.size().rows, false) +
                       ", 'last': (0, 1), 'winner': None}";
            case 3:
                return "np.array(" + lists(false, false) + ", dtype=np.int8)";
            case 4:
                return R"({"board": )" + lists(false, false) + R"(, "moves": ")" + to_string(moves) + "\"}";
            default:
                return "{" + sides + R"(, "cells": )" + lists(true, true) + "}";
        }
    }

    /// The moves, under the board's size.
    std::string game() {
        const bool is_named = random_.below(2) == 0;
        const std::string_view separator = pick(std::to_array<std::string_view>({" ", ", ", "-", " -> ", "\n"}));
        const bool is_numbered = random_.below(2) == 0;
        std::string text = "size: " + to_string(position.size()) + '\n';
        for (std::size_t index = 0; index < moves.size(); ++index) {
            if (index > 0) text += is_numbered && (index % 2 == 1 || separator != "\n") ? " " : separator;
            if (is_numbered && index % 2 == 0) text += std::to_string(index / 2 + 1) + ". ";
            const auto row = std::count(moves.begin(), moves.begin() + static_cast<int>(index), moves[index]) + 1;
            text +=
                is_named ? static_cast<char>('a' + moves[index]) + std::to_string(row) : std::to_string(moves[index]);
        }
        return text;
    }

    Random random_{28};
};

/// The positions that are found in a text, and the passages that are refused.
struct Outcome {
    /// Reads the text.
    Outcome(std::string_view text, const PasteOptions& options) {
        std::ignore = testing::failure_of([&] {
            read_pasted(
                text, options,
                [&](const Pasted& pasted) { return found.emplace_back(pasted.size, pasted.moves), true; },
                [&](const Unsettled& unsettled) { return refused.push_back(unsettled), true; });
        });
    }

    std::vector<Position> found;
    std::vector<Unsettled> refused;
};

/// Checks that what is said to choose a reading does choose it.
void expect_choosable(const std::string& text, const Reading& reading) {
    const Pasted& first = reading.positions.front();
    const Outcome chosen(
        text, {.size = reading.needs_size ? std::optional(first.size) : std::nullopt, .chosen = reading.words});
    EXPECT_THAT(chosen.found, ::testing::Contains(Position(first.size, first.moves))) << text << '\n'
                                                                                      << offer_text(reading);
}

TEST(AnyForm, GivesTheRightPositionOrARefusal) {
    constexpr int rounds = 5000;
    Scribe scribe;
    int answered = 0;
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
        scribe.play();
        const std::string text = scribe.text();
        const Outcome outcome(text, {});
        const bool is_right = outcome.found == std::vector{scribe.position};
        EXPECT_TRUE(is_right || outcome.found.empty()) << text << '\n' << reading_of(text);
        answered += is_right && outcome.refused.empty() ? 1 : 0;
        for (const Unsettled& unsettled : outcome.refused) {
            for (const Reading& reading : unsettled.readings) expect_choosable(text, reading);
        }
    }
    EXPECT_GT(answered, rounds * 88 / 100);
}

}  // namespace
}  // namespace sobremesa::connect4
