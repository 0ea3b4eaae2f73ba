// Whose turn a sheet shows.
#include "generala/rules/turn_order.hpp"

#include <gmock/gmock.h>

namespace sobremesa::generala {
namespace {

using ::testing::ElementsAre;

/// A sheet on which each player has had so many turns.
Sheet after_turns(const std::vector<int>& turns) {
    Sheet sheet({}, static_cast<int>(turns.size()));
    for (int player = 0; player < sheet.players(); ++player) {
        for (const Row row : rows_of({}).first(turns[player])) sheet.set(player, row, 0);
    }
    return sheet;
}

TEST(TurnOrder, GoesRoundTheColumnsFromWhoeverBegan) {
    EXPECT_EQ(mover_by_columns(after_turns({2, 2, 2})), 0);
    EXPECT_EQ(mover_by_columns(after_turns({2, 3, 2})), 2);
    EXPECT_THAT(order_for_mover(after_turns({3, 2, 2, 3}), 1), ElementsAre(3, 0, 1, 2));
    EXPECT_FALSE(are_turns_even(after_turns({1, 2, 3})));
}

TEST(TurnOrder, IsNotTheColumnsWhenThoseWhoAreDueSitApart) {
    const Sheet sheet = after_turns({1, 0, 1, 0});
    EXPECT_EQ(mover_by_columns(sheet), std::nullopt);
    EXPECT_THAT(players_due(sheet), ElementsAre(1, 3));
    EXPECT_THAT(order_for_mover(sheet, 1), ElementsAre(0, 2, 1, 3));
    EXPECT_THAT(order_for_mover(sheet, 3), ElementsAre(0, 2, 3, 1));
}

}  // namespace
}  // namespace sobremesa::generala
