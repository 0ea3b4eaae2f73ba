// The opponent's fingerprint: any change to its search, its network or its move order shows here.
#include <gtest/gtest.h>

#include "connect4/engine/engine.hpp"
#include "connect4/engine/search.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4 {
namespace {

TEST(OpponentSignature, SearchesToTheEndInAFixedNumberOfNodes) {
    Random random(5);
    std::uint64_t nodes = 0;
    for (const Size size : {Size{7, 6}, Size{9, 7}, Size{10, 10}}) {
        engine::TranspositionTable table(1 << 16);
        engine::Search search(network::Network::embedded(), table, size);
        for (int game = 0; game < 8; ++game) {
            const Position position(size, random_game(size, size.cells() - 22, random));
            ASSERT_FALSE(search.rank(position, engine::Breadth::every_column, {}).empty());
            nodes += search.nodes();
        }
    }
    EXPECT_EQ(nodes, 166'850U);
}

TEST(OpponentSignature, PlaysAFixedOpeningWithAFixedNumberOfNodes) {
    Engine engine;
    Moves moves;
    while (moves.size() < 16) moves.push_back(engine.analyze(Position({10, 10}, moves), {.work = 20'000}).best);
    EXPECT_EQ(to_string(moves), "3333566556622283");
}

TEST(OpponentSignature, Levels1To4PlayTheGamesOfTheFirstRelease) {
    const auto game_of = [](int level) {
        Random random(level);
        Moves moves;
        for (Position position({10, 10}); !position.is_over(); position = position.after(moves.back())) {
            moves.push_back(Engine().choose(position, level, {}, random));
        }
        return to_string(moves);
    };
    EXPECT_EQ(game_of(1), "970644395221952364644133");
    EXPECT_EQ(game_of(2), "1197370277372317719788829938833222111832332811228130474446444466678999846666696499555");
    EXPECT_EQ(game_of(3), "575555555377789383378885666");
    EXPECT_EQ(game_of(4), "2444644666784784688466462468882220222860088007377733377300773322000933311");
}

}  // namespace
}  // namespace sobremesa::connect4
