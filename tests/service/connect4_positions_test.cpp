// The calls that solve a position and read a pasted one.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

TEST(PositionCalls, SolveGivesTheScoreOrItsBounds) {
    Household home;
    Device device(home, "phone");
    const Json solved = device.call("conecta4/solve", {{"size", "7x6"}, {"moves", "3342"}});
    EXPECT_EQ(solved["score"], -2);
    EXPECT_EQ(solved["moves"], "3342");
    const Json searched =
        device.call("conecta4/solve", {{"size", "7x6"}, {"moves", "-"}, {"no_book", true}, {"time", 1}});
    EXPECT_TRUE(searched["score"].is_null());
    EXPECT_LT(searched["lower"], searched["upper"]);
    EXPECT_EQ(device.call("conecta4/solve", {{"size", "7x6"}, {"moves", "0101010"}})["error"], "moves.finished");
}

TEST(PositionCalls, ReadGivesEachPositionAndWhatIsWrongWithTheOthers) {
    Household home;
    Device device(home, "phone");
    const Json read = device.call("conecta4/read", {{"size", "7x6"}, {"text", "....\n....\n....\n.O..\n\n33\n\n9"}});
    EXPECT_EQ(read["positions"], Json::parse(R"([{"moves":"1","size":"4x4","rival_begins":true,"line":1},
                                                 {"moves":"33","size":"7x6","rival_begins":false,"line":6}])"));
    EXPECT_THAT(read["notes"][0].get<std::string>(), ::testing::StartsWith("Línea 8: La jugada 1 va a la columna 9"));
    EXPECT_EQ(device.call("conecta4/read", {{"text", "....\n.X..\n...."}})["error"], "read.floating");
}

TEST(PositionCalls, ReadOffersEachReadingOfAnAmbiguousBoard) {
    Household home;
    Device device(home, "phone");
    const Json read = device.call("conecta4/read", {{"text", "Mira:\n....\n....\n....\nAB.."}});
    EXPECT_EQ(read["positions"], Json::array());
    EXPECT_EQ(read["choices"][0]["line"], 2);
    EXPECT_EQ(read["choices"][0]["readings"][1], Json::parse(R"({"text":"empezando B",
        "positions":[{"moves":"10","size":"4x4","rival_begins":false,"line":2}],
        "discs":[{"column":1,"row":0,"side":0},{"column":0,"row":0,"side":1}]})"));
}

}  // namespace
}  // namespace sobremesa::testing
