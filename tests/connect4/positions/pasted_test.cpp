// Positions in the forms that people paste, and the cause given for each that is none.
#include "connect4/positions/pasted.hpp"

#include <gmock/gmock.h>

#include "connect4/positions/census.hpp"
#include "connect4/positions/move_list.hpp"
#include "connect4/rules/notation.hpp"
#include "support/failure.hpp"

namespace sobremesa::connect4 {
namespace {

using Names = std::array<std::string_view, 3>;

/// All that is read in the text: "SIZE MOVES;" for a position, with " O" if O began, and "LINE KEY …;" for a refusal.
std::string reading_of(std::string_view text, const PasteOptions& options = {}) {
    std::string reading;
    const auto found = [&](int /*line*/, const Pasted& pasted) {
        reading += to_string(pasted.size) + ' ' + to_string(pasted.moves) + (pasted.second_began ? " O;" : ";");
        return true;
    };
    const auto refused = [&](int line, const Message& cause) {
        reading += std::to_string(line) + ' ' + testing::summary(cause) + ';';
        return true;
    };
    const std::string failure = testing::failure_of([&] { read_pasted(text, options, found, refused); });
    return reading.empty() ? failure : reading;
}

/// How a program draws a board.
struct Pen {
    Names marks;  ///< Empty, first, second.
    std::string_view between_cells;
    std::string_view between_rows = "\n";
    std::string_view before;
    std::string_view after;
};

/// The position as that pen draws it.
std::string drawing_of(const Position& position, const Pen& pen, bool upside_down = false) {
    const Size size = position.size();
    std::string text(pen.before);
    for (int line = 0; line < size.rows; ++line) {
        for (int column = 0; column < size.columns; ++column) {
            text += pen.marks[position.owner(column, upside_down ? line : size.rows - 1 - line).value_or(-1) + 1];
            text += column + 1 < size.columns ? pen.between_cells : "";
        }
        text += line + 1 < size.rows ? pen.between_rows : pen.after;
    }
    return text;
}

constexpr Names dots{".", "X", "O"};
constexpr Names digits{"0", "1", "2"};
constexpr Names blanks{" ", "X", "O"};

/// Pens that suit any size.
constexpr auto pens = std::to_array<Pen>({
    {dots, " "},
    {dots, ""},
    {dots, " ", "\r\n", "Board after my move:\r\n", "\r\nWho wins?"},
    {dots, "", "\r"},
    {dots, "", "/"},
    {dots, " ", " |\n| ", "+-------+\n| ", " |\n+-------+"},
    {dots, " ", "\n> ", "```\n> ", "\n```"},
    {dots, " | ", "\n--+--+--\n"},
    {{"-", "x", "o"}, " "},
    {{"-", "X", "O"}, ""},
    {{"_", "R", "Y"}, " "},
    {{".", "X", "0"}, " "},
    {{"·", "X", "O"}, "  "},
    {{"#", "X", "O"}, ""},
    {digits, " "},
    {digits, ""},
    {digits, ","},
    {digits, "\t"},
    {digits, ";", "\r\n"},
    {digits, ",", ",\n", "", ","},
    {{"0", "1", "-1"}, " "},
    {digits, ", ", "], [", "[[", "]]"},
    {digits, ", ", "]\n[", "[", "]"},
    {digits, " ", "]\n [", "[[", "]]"},
    {{" 0.", " 1.", "-1."}, ",", "],\n       [", "array([[", "]], dtype=float32)"},
    {digits, ",\n   ", "\n  ],\n  [\n   ", "{\n \"board\": [\n  [\n   ", "\n  ]\n ],\n \"mark\": 1\n}"},
    {digits, ",", "},\n  {", "int tablero[6][7] = {\n  {", "}\n};"},
    {{"' '", "'X'", "'O'"}, ", ", "], [", "[[", "]]"},
    {{"None", "'red'", "'yellow'"}, ", ", "), (", "((", "))"},
    {dots, "", "\",\n\"", "\"", "\""},
    {blanks, "|", "|\n|", "|", "|"},
    {blanks, " | ", " |\n| ", "| ", " |"},
    {blanks, "][", "]\n[", "[", "]"},
    {blanks, " │ ", " │\n├───┼───┤\n│ ", "┌───┬───┐\n│ ", " │\n└───┴───┘"},
    {{"", "X", "O"}, ";"},
    {{"", "x", "o"}, "\t"},
    {{"⚪", "🔴", "🟡"}, ""},
    {{"⚫\ufe0f", "🔴", "🟡"}, " "},
    {{"⬜", "❌", "⭕"}, ""},
    {{"⚪", "🔴", "🔵"}, ""},
    {{":white_circle:", ":red_circle:", ":yellow_circle:"}, ""},
    {{".", "\x1b[31mX\x1b[0m", "\x1b[1;33mO\x1b[0m"}, " "},
});

TEST(Pasted, EveryPenOnSeveralSizesEitherWayUp) {
    for (const Size size : {Size{7, 6}, Size{10, 10}, Size{5, 8}}) {
        int left = 4;
        visit_random_positions(size, size.cells() / 3, Random(1), [&](const Moves& moves) {
            const Position position(size, moves);
            for (const Pen& pen : pens) {
                const std::string text = drawing_of(position, pen, left % 2 == 0);
                const std::string reading = reading_of(text);
                const std::size_t start = reading.find(' ') + 1;
                const auto read = parse_moves(reading.substr(start, reading.size() - start - 1));
                EXPECT_TRUE(reading.starts_with(to_string(size)) && read && Position(size, *read) == position)
                    << text << '\n'
                    << reading;
            }
            return --left > 0;
        });
    }
}

TEST(Pasted, HeadingsAndFloorsAreNoCells) {
    const Position position({7, 6}, Moves{3, 3, 4, 2});
    for (const Pen& pen : std::to_array<Pen>(
             {{blanks, "|", "|\n|", "|", "|\n+-+-+-+-+-+-+-+\n|0|1|2|3|4|5|6|"},
              {dots, " ", "\n", "1 2 3 4 5 6 7\n"},
              {dots, " ", "\n", "", "\n-------------\na b c d e f g"},
              {digits, " ", "\n", "0 1 2 3 4 5 6\n"},
              {blanks, " | ", " |\n| ", "| a | b | c | d | e | f | g |\n|---|---|---|---|---|---|---|\n| ", " |"},
              {{"⚪", "🔴", "🟡"}, "", "\n", "", "\n1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣"},
              {digits, ", ", ", ", "{\"board\": [", "], \"mark\": 1}"},
              {digits, ",", ",", "", ",-1"},
              {dots, "", ""}})) {
        EXPECT_EQ(reading_of(drawing_of(position, pen)), "7x6 3342;") << drawing_of(position, pen);
    }
    EXPECT_EQ(reading_of("..........\n.........X\n1 2 3 4 5 6 7 8 9 10"), "10x2 9;");
    EXPECT_EQ(reading_of("4 . . . .\n3 . . . .\n2 . O . .\n1 . X X .\n  a b c d"), "4x4 112;");
    EXPECT_EQ(reading_of("b,b,b,b,b,b,b,b,b,b,b,b,o,b,b,b,b,b,x,o,b,b,b,b,x,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,loss"),
              "7x6 3342;");
    EXPECT_EQ(reading_of("[[1,2],[0,0],[1,0]]", {Size{3, 2}}), "3x2 002;");
    EXPECT_EQ(reading_of(". . . O . . .\n. . O X X . .", {Size{7, 6}}), "7x6 3342;");
}

TEST(Pasted, ListsOfMoves) {
    for (const char* text :
         {"3342", "3 3 4 2", "3,3,4,2", "3-3-4-2", "3 -> 3 -> 4 -> 2", "3 → 3 → 4 → 2", "[3, 3, 4, 2]",
          "moves = [3, 3, 4, 2]", "Jugadas: 3342", "d1 d2 e1 c1", "1. D1 D2 2. E1 C1", "d d e c", "3342 -2", "3342 2",
          "3342 -2 -3 x 0 1", R"({"moves":"3342","score":-2})", "Game 1\n\n\"3342\"\n"}) {
        EXPECT_EQ(reading_of(text), "10x10 3342;") << text;
    }
    EXPECT_EQ(reading_of("see https://connect4.gamesolver.org/en/?pos=4453 please"), "7x6 3342;");
    EXPECT_EQ(reading_of("http://localhost:8044/#/conecta4/analisis/8x5/3342/O"), "8x5 3342 O;");
    EXPECT_EQ(reading_of(R"({"moves":"3342","size":"7x6"})"), "7x6 3342;");
    EXPECT_EQ(reading_of("4453", {Size{7, 6}, true, 1}), "7x6 3342;");
    EXPECT_EQ(reading_of("0000\n0001\n0002\n0123\n0004\n-"),
              "10x10 0000;10x10 0001;10x10 0002;10x10 0123;10x10 0004;10x10 -;");
}

TEST(Pasted, ManyInOneText) {
    const std::string one = drawing_of(Position({7, 6}, Moves{3}), {digits, " "}) + '\n';
    EXPECT_EQ(reading_of(one + one + "\nAnother:\n" + one + "\n33\n3x\n"),
              "7x6 3;7x6 3;7x6 3;10x10 33;23 read.not_understood text=3x;");
    EXPECT_EQ(reading_of("1.\n....\n.X..\n\n# 2\n....\nOX.."), "4x2 1;4x2 10;");
    EXPECT_EQ(reading_of("[[[0,0],[1,0]], [[0,0],[0,1]]]"), "2x2 0;2x2 1;");
    EXPECT_EQ(reading_of("| | |\n|X| |\n+-+-+\n| | |\n| |X|\n+-+-+"), "2x2 0;2x2 1;");
    EXPECT_EQ(reading_of("[3, 3, 4]\n[4, 5, 6]"), "10x10 334;10x10 456;");
}

TEST(Pasted, TheDiscsMaySayThatOBegan) {
    EXPECT_EQ(reading_of("....\n....\nOXO."), "4x3 210 O;");
    EXPECT_EQ(reading_of("....\nX...\nO..."), "4x3 00 O;");
    EXPECT_EQ(reading_of("....\nB...\nA..."), "4x3 00;");
}

TEST(Pasted, NamesTheCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"....\n..O.\n....\nX...", "1 read.floating column=2 row=3;"},
             {"....\n....\nXXX.", "1 read.counts mark=X more=3 fewer=0;"},
             {"....\nOO..\nXX..\nXX..\nOO..", "1 read.no_order;"},
             {"OOOO.\nXXXX.", "1 read.both_won;"},
             {".....\nO....\nX....\nX..O.\nX..O.\nX..O.", "1 read.after_the_end;"},
             {"....\n....\nAB..", "1 read.who_began mark=A other=B;"},
             {". . . .\n. . . .\nX O Z .", "1 read.many_marks marks=X O Z;"},
             {"0000\n000\n0120", "1 read.ragged row=2 cells=3 columns=4;"},
             {"0000000\n0000000\n0013200", "1 read.many_marks marks=1 3 2;"},
             {"...........\n.....X.....", "1 read.too_large size=11x2;"},
             {"......X" + std::string(35, '.'), "1 read.ambiguous;"},
             {"X" + std::string(39, '.'), "1 read.cell_count cells=40 size=7x6;"},
             {"d1 d3", "1 read.wrong_row number=2 cell=d3 row=2;"},
             {"\n01010101", "2 moves.after_the_end number=8 column=1 size=10x10;"},
             {"https://example.invalid/", "1 read.bad_link;"},
             {"Hola, ¿quién gana?", "read.nothing"},
             {"", "read.nothing"}}) {
        EXPECT_EQ(reading_of(text), cause) << text;
    }
    EXPECT_EQ(reading_of("....\nX...", {Size{7, 6}}), "1 read.other_size shown=4x2 size=7x6;");
}

TEST(Pasted, AnyTextGivesLegalGamesOrACause) {
    constexpr auto pieces = std::to_array<std::string_view>(
        {"0", "1", "2", "3", "X",  "O",  ".",    "-",     " ",    " ",   ",",      "|",         "\n", "\n",
         "[", "]", "+", "/", "d1", "⚪", "\xff", "\x1b[", "pos=", "7x6", "....\n", "0 1 2 3\n", "\t"});
    Random random(4);
    for (int round = 0; round < 5000; ++round) {
        std::string text;
        for (int length = random.below(30); length > 0; --length) text += pieces[random.below(pieces.size())];
        const auto found = [&](int /*line*/, const Pasted& pasted) {
            EXPECT_FALSE(find_illegal_move(pasted.size, pasted.moves)) << text;
            return true;
        };
        const std::string failure =
            testing::failure_of([&] { read_pasted(text, {}, found, [](int, const Message&) { return true; }); });
        EXPECT_THAT(failure, ::testing::AnyOf("no failure", "read.nothing"));
    }
}

TEST(SpacedMoves, AreToldFromAScore) {
    for (const char* line : {"3 3 4 2", "33 42", "33\t42"}) EXPECT_EQ(spaced_moves(line, {7, 6}), "3342") << line;
    for (const char* line : {"3342", "3 3", "3342 -2", "3342 2", "3342 0 1 2 3", "3342 2 1234 56", "3342 a note"}) {
        EXPECT_EQ(spaced_moves(line, {7, 6}), std::nullopt) << line;
    }
}

}  // namespace
}  // namespace sobremesa::connect4
