// Listing and sampling positions, and finding a game for a board, against published counts and plain play.
#include "connect4/positions/census.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "connect4/positions/move_order.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {
namespace {

using Boards = std::set<std::pair<Cells, Cells>>;

/// A visitor that gathers up to `wanted` boards, none of which may come twice.
PositionVisitor gather(Size size, Boards& boards, std::size_t wanted = SIZE_MAX) {
    return [=, &boards](const Moves& moves) {
        const Position position(size, moves);
        EXPECT_TRUE(boards.emplace(position.mover(), position.rival()).second) << to_string(moves);
        return boards.size() < wanted;
    };
}

TEST(Census, GivesThePublishedCounts) {
    int discs = 0;
    for (const int published : {1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275}) {
        int count = 0;
        visit_all_positions({7, 6}, discs++, [&](const Moves& /*moves*/) { return ++count > 0; });
        EXPECT_EQ(count, published);
    }
}

TEST(Census, ListsWhatPlayReachesUntilASmallBoardIsFull) {
    for (const Size size : {Size{4, 3}, Size{2, 6}, Size{6, 2}, Size{1, 1}}) {
        std::vector<Position> played{Position(size)};
        for (int discs = 1; discs <= size.cells(); ++discs) {
            Boards reached;
            for (const Position& position : std::exchange(played, {})) {
                for (const int column : position.is_over() ? Moves() : position.open_columns()) {
                    const Position next = position.after(column);
                    if (reached.emplace(next.mover(), next.rival()).second) played.push_back(next);
                }
            }
            Boards listed;
            visit_all_positions(size, discs, gather(size, listed));
            EXPECT_TRUE(listed == reached) << to_string(size) << ' ' << discs;
        }
    }
}

TEST(Census, ASampleIsDistinctUnfinishedAndFixedByItsSeed) {
    for (const auto& [size, discs] : {std::pair{Size{7, 6}, 38}, {Size{10, 10}, 90}}) {
        Boards sample;
        Boards again;
        visit_random_positions(size, discs, Random(1), gather(size, sample, 30));
        visit_random_positions(size, discs, Random(1), gather(size, again, 30));
        EXPECT_EQ(sample.size(), 30U);
        EXPECT_TRUE(sample == again);
        for (const auto& [mover, rival] : sample) EXPECT_FALSE(has_four(Shape<Cells>(size), rival));
    }
}

TEST(Census, ASampleThatAsksForTooManyGetsThemAll) {
    Boards sample;
    Boards all;
    visit_random_positions({4, 2}, 7, Random(1), gather({4, 2}, sample));
    visit_all_positions({4, 2}, 7, gather({4, 2}, all));
    EXPECT_TRUE(sample == all);
}

TEST(Census, ARangeHasEveryNumberOfDiscsInIt) {
    Boards all;
    Boards sample;
    visit_all_positions({7, 6}, {1, 3}, gather({7, 6}, all));
    visit_random_positions({7, 6}, {1, 3}, Random(1), gather({7, 6}, sample));
    EXPECT_EQ(all.size(), 7U + 49 + 238);
    EXPECT_TRUE(sample == all);
}

TEST(Census, APlayersSampleHasItsMovesAndEndsWhenItsGamesBringNoMore) {
    const auto leftmost = [](const Position& position, Random& /*random*/) { return position.open_columns().front(); };
    const Size size{3, 10};
    std::vector<std::vector<Moves>> samples;
    for (const int threads : {1, 3}) {
        std::vector<Moves>& sample = samples.emplace_back();
        visit_played_positions(size, {6, 20}, {leftmost, threads}, Random(1), [&](const Moves& moves) {
            sample.push_back(moves);
            return true;
        });
    }
    EXPECT_EQ(samples[0], samples[1]);
    Boards boards;
    std::set<std::size_t> lengths;
    for (const Moves& moves : samples[0]) {
        gather(size, boards)(moves);
        lengths.insert(moves.size());
        EXPECT_TRUE(std::is_sorted(moves.begin() + 4, moves.end()) && !Position(size, moves).is_over());
    }
    EXPECT_EQ(std::tuple(lengths.size(), *lengths.begin(), *lengths.rbegin()), std::tuple(15U, 6U, 20U));
}

TEST(MoveOrder, DecidesCrowdedBoardsOfTheLargestSize) {
    const Shape<Cells> shape({10, 10});
    Random random(2);
    int reached = 0;
    int refused = 0;
    // Exchanging two discs leaves the counts right, and sometimes leaves no order.
    visit_random_positions(shape.size, 80, Random(3), [&](const Moves& moves) {
        const Position position(shape.size, moves);
        EXPECT_EQ(Position(shape.size, find_move_order(shape, position.mover(), position.rival()).value()), position);
        const Cells pair =
            shape.cell(random.below(10), random.below(8)) | shape.cell(random.below(10), random.below(8));
        if ((pair & position.mover()) == 0 || (pair & position.rival()) == 0) return true;
        const auto order = find_move_order(shape, position.mover() ^ pair, position.rival() ^ pair);
        if (order) {
            EXPECT_TRUE(Position(shape.size, *order).mover() == (position.mover() ^ pair));
        }
        ++(order ? reached : refused);
        return reached + refused < 300;
    });
    EXPECT_GT(reached, 30);
    EXPECT_GT(refused, 30);
}

}  // namespace
}  // namespace sobremesa::connect4
