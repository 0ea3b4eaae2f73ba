// The learned evaluation: its features, its file, and that it is the same however it is computed.
#include <stdexcept>

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "connect4/engine/evaluator.hpp"
#include "connect4/support/samples.hpp"

namespace sobremesa::connect4::engine {
namespace {

/// The first player's log-odds, from every feature at once.
float log_odds_of(const Position& position) {
    Row sum{};
    Hidden hidden{};
    return Network::embedded().evaluate(Features(position.size()).all(Board(position)), sum, hidden);
}

TEST(Network, GivesTheSameEstimateDiscByDiscAsFromNothingOnEverySize) {
    Random random(1);
    for (const Size size : every_size()) {
        const Evaluator evaluator(Network::embedded(), size);
        Position position(size);
        Node node = evaluator.node_of(position);
        for (const int column : random_game(size, size.cells() * 2 / 3, random)) {
            node = evaluator.after(node, first_cell(node.board.playable() & frame.column(column)));
            position = position.after(column);
            const int for_first =
                std::clamp(static_cast<int>(log_odds_of(position) * rating_per_log_odds), -max_estimate, max_estimate);
            ASSERT_EQ(evaluator.estimate(node), position.player_to_move() == 0 ? for_first : -for_first);
            ASSERT_EQ(node.line_sum, evaluator.node_of(position).line_sum);
            ASSERT_LT(std::ranges::max(Features(size).all(node.board)), feature_count);
        }
    }
}

TEST(Network, GivesTheSameBitsWithEveryInstructionSet) {
    Random random(2);
    const Position position({10, 10}, random_game({10, 10}, 50, random));
    const Evaluator evaluator(Network::embedded(), position.size());
    const float log_odds = log_odds_of(position);
    const Row line_sum = evaluator.node_of(position).line_sum;
    for (const auto target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(log_odds_of(position), log_odds) << hwy::TargetName(target);
        EXPECT_EQ(evaluator.node_of(position).line_sum, line_sum) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Network, ReadsWhatItWritesInUnderAMegabyte) {
    const std::string bytes = Network::embedded().to_bytes();
    EXPECT_LT(bytes.size(), 1'000'000U);
    EXPECT_EQ(Network::from_bytes(bytes)->rows, Network::embedded().rows);
    EXPECT_EQ(Network::embedded().rows[0], Row{});
    EXPECT_THROW(static_cast<void>(Network::from_bytes(bytes.substr(1))), std::invalid_argument);
}

}  // namespace
}  // namespace sobremesa::connect4::engine
