// The opening book: its format, its use in the search, and the truth of the built-in one.
#include "connect4/solver/book.hpp"

#include <gtest/gtest.h>

#include "connect4/solver/solver.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4 {
namespace {

/// An entry for the position after `moves`.
Book::Entry entry_for(std::string_view moves, Bounds score) {
    const Position position = position_after(Book::board_size, moves);
    return {Book::key(position.mover(), position.rival()), position.discs(), score};
}

TEST(Book, FindsWhatWasEncodedAndItsMirrorImage) {
    const std::string bytes =
        Book::encode({entry_for("66", {-18, 2}), entry_for("012", {.lower = 3}), entry_for("3", {-1, -1})});
    const Book book(bytes);
    EXPECT_EQ(book.size(), 3U);
    EXPECT_EQ(book.most_discs(), 3);
    EXPECT_EQ(book.find(position_after(Book::board_size, "00")), (Bounds{-18, 2}));
    EXPECT_EQ(book.find(position_after(Book::board_size, "654")), (Bounds{.lower = 3}));
    EXPECT_EQ(book.find(position_after(Book::board_size, "3")), (Bounds{-1, -1}));
    EXPECT_EQ(book.find(position_after(Book::board_size, "2")), Bounds{});
}

TEST(Book, ServesTheSearchBelowTheRoot) {
    const std::string bytes = Book::encode({entry_for("3", {-1, -1})});
    const Book book(bytes);
    const Solution solution = Solver({.book = &book}).solve_window(Position(Book::board_size), {0, 1}, {.nodes = 1});
    EXPECT_EQ(solution.score.lower, 1);
    EXPECT_EQ(solution.column, 3);
}

TEST(Book, TheBuiltInOneScoresTheFirstMoveAtNoCost) {
    EXPECT_LE(Book::built_in().size() * Book::record_bytes, 2'000'000U);
    const ColumnScores scores = Solver().solve_columns(Position(Book::board_size), {.nodes = 0});
    std::vector<std::optional<Bounds>> expected;
    for (const int score : {-2, -1, 0, 1, 0, -1, -2}) expected.emplace_back(Bounds{score, score});
    EXPECT_EQ(scores.columns, expected);
    EXPECT_FALSE(Solver({.use_book = false}).solve(Position(Book::board_size), {.nodes = 0}).score.is_exact());
}

TEST(Book, ASampleOfTheBuiltInOneHoldsWhenSolvedAgain) {
    Random random(5);
    Solver solver({.use_book = false});
    for (const int discs : {5, 6, 7, 8, 9, 10, 11, 12}) {
        for (int found = 0, tries = 0; found < 2; ++tries) {
            ASSERT_LT(tries, 100'000) << "too few positions with " << discs << " discs";
            const Position position(Book::board_size, random_game(Book::board_size, discs, random));
            const Bounds claimed = Book::built_in().find(position);
            if (claimed == Bounds{}) continue;
            ++found;
            const Bounds score = solver.solve(position).score;
            EXPECT_EQ(score & claimed, score);
        }
    }
}

}  // namespace
}  // namespace sobremesa::connect4
