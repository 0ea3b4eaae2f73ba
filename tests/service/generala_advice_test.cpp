// Generala's adviser through the service: play that goes on while a table is computed, and reviews for three.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

class GeneralaAdviceAtHome : public AtHome {};

TEST_F(GeneralaAdviceAtHome, PlayGoesOnByEstimatesWhileATableOfHouseRulesWaits) {
    for (const char* rules : {"E=21,F=31", "E=22,F=32"}) {
        const Json seats = Json::parse(R"([{"level": 5}, {"name": "Ana"}])");
        const auto stream = ana.watch(ana.call("generala/new", {{"seats", seats}, {"rules", rules}}));
        home.wait(8);
        const Json rolled = ana.move(stream->state(), "roll");
        ASSERT_EQ(rolled["status"], 200) << rolled;
        EXPECT_THAT(ana.at(rolled, "advice")["text"], ::testing::HasSubstr("todavía no está lista"));
        EXPECT_EQ(home.scheduler.waiting(service::Lane::solver), 1);
    }
}

TEST_F(GeneralaAdviceAtHome, ThreePlayersGetTheirChancesLuckAndSkill) {
    Json state = ana.call("generala/new", {{"seats", Json::parse(R"([{"name": "A"}, {"name": "B"}, {"name": "C"}])")}});
    for (int turn = 0; turn < 4; ++turn)
        state = ana.move(ana.move(state, "roll"), "score", {{"row", turn < 3 ? "1" : "2"}});
    const Json review = ana.call("generala/review", {{"game", state["number"]}});
    ASSERT_EQ(review["balances"].size(), 3) << review;
    EXPECT_EQ(review["chances"][2].size(), 5);
    EXPECT_THAT(review["estimate"], ::testing::HasSubstr("estimadas"));
}

}  // namespace
}  // namespace sobremesa::testing
