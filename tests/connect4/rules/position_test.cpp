// The bitboard rules against published counts, and against a plain array on every size.
#include "connect4/rules/position.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <gtest/gtest.h>

#include "base/random.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

/// The board as a student would first write it.
struct ArrayBoard {
    Size size;
    std::array<std::vector<int>, max_side> columns{};

    /// Whose disc is there; -1 for none, and off the board.
    [[nodiscard]] int at(int x, int y) const {
        return x >= 0 && x < size.columns && y >= 0 && y < std::ssize(columns[x]) ? columns[x][y] : -1;
    }

    /// Whether a disc of `player` at (x, y) is, or would be, one of four in a row.
    [[nodiscard]] bool connects(int player, int x, int y) const {
        for (const auto& [dx, dy] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            int run = 1;
            for (int k = 1; at(x + k * dx, y + k * dy) == player; ++k) ++run;
            for (int k = 1; at(x - k * dx, y - k * dy) == player; ++k) ++run;
            if (run >= 4) return true;
        }
        return false;
    }
};

/// Checks one column of a position against the array.
void expect_same_column(const Position& position, const ArrayBoard& board, int x) {
    const int height = static_cast<int>(board.columns[x].size());
    ASSERT_EQ(position.can_play(x), height < board.size.rows);
    ASSERT_EQ(position.wins_with(x), position.can_play(x) && board.connects(position.player_to_move(), x, height));
    for (int y = 0; y < board.size.rows; ++y) {
        const Cells cell = position.shape().cell(x, y);
        ASSERT_EQ(position.owner(x, y).value_or(-1), board.at(x, y));
        ASSERT_EQ((position.winning_line() & cell) != 0, y < height && board.connects(board.at(x, y), x, y));
        ASSERT_EQ((position.threats(position.mover()) & cell) != 0,
                  y >= height && board.connects(position.player_to_move(), x, y));
        ASSERT_EQ((position.immediate_threats(position.rival()) & cell) != 0,
                  y == height && board.connects(1 - position.player_to_move(), x, y));
    }
}

/// Plays a random game on both boards, comparing them after each disc.
void compare_random_game(Size size, Random& random) {
    Position position(size);
    ArrayBoard board{size};
    while (!position.is_over()) {
        const std::vector<int> open = position.open_columns();
        const int x = open[random.below(static_cast<int>(open.size()))];
        const int player = position.player_to_move();
        const bool wins = board.connects(player, x, static_cast<int>(board.columns[x].size()));
        board.columns[x].push_back(player);
        position = position.after(x);
        ASSERT_EQ(position.winner(), wins ? std::optional(player) : std::nullopt);
        ASSERT_EQ(position.is_over(), wins || position.discs() == size.cells());
        for (int column = 0; column < size.columns; ++column) expect_same_column(position, board, column);
    }
}

TEST(Position, AgreesWithAnArrayOnEverySize) {
    Random random(1);
    for (int index = 0; index < max_side * max_side && !HasFailure(); ++index) {
        const Size size{1 + index / max_side, 1 + index % max_side};
        SCOPED_TRACE(to_string(size));
        for (int game = 0; game < 20; ++game) compare_random_game(size, random);
    }
}

TEST(Position, ReachesThePublishedNumberOfPositions) {
    const auto key = [](const Position& position) { return position.taken() + position.mover(); };
    std::vector<Position> layer{Position({7, 6})};
    for (const std::size_t expected : {7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623}) {
        std::vector<Position> next;
        for (const Position& position : layer) {
            if (position.is_over()) continue;
            for (const int column : position.open_columns()) next.push_back(position.after(column));
        }
        std::ranges::sort(next, {}, key);
        next.erase(std::ranges::unique(next).begin(), next.end());
        ASSERT_EQ(next.size(), expected);
        layer = std::move(next);
    }
}

TEST(Position, SaysWhyItRefusesAColumn) {
    using enum IllegalMove::Cause;
    const Position position({4, 2}, Moves{1, 1});
    EXPECT_EQ(position.why_illegal(0), std::nullopt);
    EXPECT_EQ(position.why_illegal(1), full_column);
    EXPECT_EQ(position.why_illegal(-1), no_such_column);
    EXPECT_EQ(Position({1, 1}, Moves{0}).why_illegal(0), game_over);
}

TEST(Position, NamesTheFirstIllegalMove) {
    using enum IllegalMove::Cause;
    EXPECT_FALSE(find_illegal_move({7, 6}, Moves{0, 1, 0, 1, 0, 1, 0}));
    EXPECT_EQ(find_illegal_move({7, 6}, Moves{0, 1, 0, 1, 0, 1, 0, 1})->cause, game_over);
    EXPECT_EQ(find_illegal_move({7, 6}, Moves{0, 7})->cause, no_such_column);
    EXPECT_EQ(find_illegal_move({4, 2}, Moves{1, 1, 1})->cause, full_column);
    EXPECT_EQ(find_illegal_move({4, 2}, Moves{1, 1, 1})->index, 2);
}

TEST(Position, RefusesASizeOrAGameThatCannotBe) {
    for (const Size size : {Size{0, 6}, {7, -1}, {11, 6}, {7, 11}}) EXPECT_THROW(Position{size}, std::invalid_argument);
    for (const Moves& moves : {Moves{-1}, {70}, {0, 0, 0, 0, 0, 0, 0}, {0, 1, 0, 1, 0, 1, 0, 1}}) {
        EXPECT_THROW(Position({7, 6}, moves), std::invalid_argument) << ::testing::PrintToString(moves);
    }
}

TEST(Notation, ReadsWhatItWrites) {
    EXPECT_EQ(parse_size("10x4"), (Size{10, 4}));
    for (const char* text : {"", "7", "7x", "0x5", "11x5", "7x6x1", "-7x6", "7 x 6"})
        EXPECT_FALSE(parse_size(text)) << text;
    EXPECT_EQ(parse_moves("-"), Moves{});
    EXPECT_EQ(parse_moves("417", 1), (Moves{3, 0, 6}));
    EXPECT_FALSE(parse_moves("4a"));
    EXPECT_EQ(to_string(Moves{3, 0, 6}, 1), "417");
    EXPECT_EQ(to_string(Moves{}), "-");
}

}  // namespace
}  // namespace sobremesa::connect4
