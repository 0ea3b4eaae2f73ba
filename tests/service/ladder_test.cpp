// Rivals with a rating through the API, and the player's own rating: what moves it, and where it goes with them.
#include "connect4/engine/engine.hpp"
#include "service/phone.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/connect4/result_ledger.hpp"

namespace sobremesa::testing {
namespace {

class Ladder : public ::testing::Test {
public:
    Phone ana;

    /// Ana plays on the classic board.
    Ladder() { ana.device.call("conecta4/player", {{"nick", "Ana"}, {"size", "7x6"}}); }

    /// A player's ladder on a phone.
    static Json ladder_on(Phone& phone, const std::string& nick = "Ana") {
        return phone.device.call("conecta4/ladder", {{"nick", nick}});
    }

    /// Plays the game on show to its end with the best columns of a quick search, and returns its last state.
    Json play_well() {
        connect4::Engine engine;
        Random random(1);
        while (ana.state["ending"].is_null()) {
            connect4::Position position({7, 6});
            for (const Json& disc : ana.state["board"]["discs"]) position = position.after(disc["column"]);
            ana.drop(engine.choose(position, 3, {}, random));
            ana.home.wait(2);
            ana.at("show", Json::object());
        }
        return ana.state;
    }

    /// Ana beats the weakest rival.
    Json beat_the_chick() {
        ana.open("conecta4", R"({"nick": "Ana", "rating": 0})");
        return play_well();
    }

    /// Opens a game on a phone, resigns it, and returns its last state.
    static Json lose(Phone& phone, const char* fields) {
        phone.open("conecta4", fields);
        return phone.move("resign");
    }
};

TEST_F(Ladder, AWinRaisesTheRatingOnceAndMarksTheRival) {
    EXPECT_EQ(ladder_on(ana)["rivals"][0]["next"], true);
    const Json end = beat_the_chick();
    EXPECT_EQ(end["seats"][1]["name"], "Pollito Pío");
    EXPECT_EQ(end["rival"]["face"], "chick");
    EXPECT_EQ(end["rating_news"]["before"], 200);
    EXPECT_EQ(end["rating_news"]["after"], 344);
    EXPECT_EQ(end["rating_news"]["first_win"], true);
    // As if the program had died between noting the game and removing its marker.
    const storage::Nick nick = storage::Nick::typed("Ana");
    mark_pending(ana.home.dir, storage::WriteAccess(ana.home.dir), nick, end["number"]);
    ana.home.restart();
    const Json ladder = ladder_on(ana);
    EXPECT_EQ(ladder["course"], Json::parse("[200, 344]"));
    EXPECT_EQ(ladder["rivals"][0]["beaten"], true);
    EXPECT_EQ(ladder["rivals"][1]["beaten"], false);
    EXPECT_EQ(ladder["rivals"][1]["next"], true);
    EXPECT_EQ(beat_the_chick()["rating_news"]["first_win"], false);
}

TEST_F(Ladder, ARematchKeepsTheKindOfRivalAndTheFittingOneFollowsTheRating) {
    const auto rematch = [&](Json fields) {
        fields.update(Json{{"nick", "Ana"}, {"after", ana.state["table"]}});
        return ana.take(ana.device.call("conecta4/new", fields));
    };
    EXPECT_EQ(ana.open("conecta4", R"({"nick": "Ana", "adaptive": true})")["rival"]["rating"], 180);
    const int risen = play_well()["rating_news"]["after"];
    EXPECT_GT(risen, 200);
    const Json rival = rematch({{"level", ana.state["level"]}})["rival"];
    EXPECT_EQ(rival["adaptive"], true);
    EXPECT_EQ(rival["rating"], risen);
    EXPECT_LT(ana.move("resign")["rating_news"]["after"], risen);
    lose(ana, R"({"nick": "Ana", "rating": 850})");
    EXPECT_EQ(rematch(Json::object())["rival"]["rating"], 850);
    lose(ana, R"({"nick": "Ana", "level": 2})");
    EXPECT_EQ(rematch(Json::object())["level"], 2);
    EXPECT_TRUE(ana.state["rival"].is_null());
}

TEST_F(Ladder, HelpAGivenPositionASmallBoardALevelAndASharedGameMoveNothing) {
    for (const char* fields : {R"({"nick": "Ana", "adaptive": true, "tutor": true})",
                               R"({"nick": "Ana", "rating": 0, "size": "7x6", "moves": "33"})"})
        EXPECT_TRUE(lose(ana, fields)["rating_news"]["after"].is_null());
    EXPECT_TRUE(lose(ana, R"({"nick": "Ana", "level": 1})")["rating_news"].is_null());
    EXPECT_EQ(ana.open("conecta4", R"({"nick": "Ana", "rating": 0})")["rival"]["counts"], true);
    ana.drop(3);
    ana.home.wait(2);
    ana.at("show", Json::object());
    EXPECT_EQ(ana.move("undo")["rival"]["counts"], false);
    ana.move("resign");

    ana.open("conecta4", R"({"nick": "Ana", "rating": 0})");
    ana.receive(ana.link());
    ASSERT_TRUE(ana.state.contains("shared"));
    EXPECT_FALSE(play_well()["ending"].is_null());

    ana.device.call("conecta4/player", {{"nick", "Ana"}, {"size", "5x4"}});
    EXPECT_THAT(lose(ana, R"({"nick": "Ana", "rating": 0})")["rating_news"]["text"].get<std::string>(),
                ::testing::HasSubstr("pequeño"));
    EXPECT_EQ(ladder_on(ana)["games"], 0);
}

TEST_F(Ladder, ItsGamesStayOutOfTheRankingAndOfTheLevelsTotals) {
    EXPECT_EQ(lose(ana, R"({"nick": "Ana", "rating": 1200})")["ranked"], false);
    const Json profile = ana.device.call("conecta4/player", {{"nick", "Ana"}});
    EXPECT_EQ(profile["standing"]["games"], 0);
    ASSERT_EQ(profile["practice"].size(), 1U);
    EXPECT_THAT(profile["practice"][0]["title"].get<std::string>(), ::testing::HasSubstr("escalera"));
    EXPECT_THAT(ana.home.warnings, ::testing::IsEmpty());
}

TEST_F(Ladder, TheRatingSurvivesImportsInAnyOrderAndAChangeOfName) {
    Phone tablet;
    beat_the_chick();
    lose(tablet, R"({"nick": "Ana", "rating": 600})");
    for (int round = 0; round < 2; ++round) {
        std::ignore = import_archive(tablet.home.dir, export_folder(ana.home.dir, {}));
        std::ignore = import_archive(ana.home.dir, export_folder(tablet.home.dir, {}));
    }
    const Json joined = ladder_on(ana);
    EXPECT_EQ(joined["games"], 2);
    EXPECT_EQ(ladder_on(tablet), joined);
    EXPECT_EQ(ana.device.call("rename", {{"from", "Ana"}, {"to", "Anita"}})["status"], 200);
    EXPECT_EQ(ladder_on(ana, "Anita"), joined);
}

TEST_F(Ladder, AGameEndedOnTwoDevicesCountsOnce) {
    Phone tablet;
    ana.open("conecta4", R"({"nick": "Ana", "rating": 0})");
    ana.drop(3);
    std::ignore = import_archive(tablet.home.dir, export_folder(ana.home.dir, {}));
    ana.move("resign");
    tablet.take(tablet.device.call("table/sit", {{"table", "conecta4/1/Ana"}}));
    tablet.move("resign");
    ASSERT_EQ(ladder_on(tablet)["games"], 1);
    std::ignore = import_archive(ana.home.dir, export_folder(tablet.home.dir, {}));
    EXPECT_EQ(ladder_on(ana)["games"], 1);
}

TEST_F(Ladder, AGameHasOneRivalWithARatingInRange) {
    for (const char* fields :
         {R"({"nick": "Ana"})", R"({"nick": "Ana", "rating": -1})", R"({"nick": "Ana", "rating": 10000})",
          R"({"nick": "Ana", "rating": 5, "level": 2})", R"({"nick": "Ana", "rating": 5, "adaptive": true})"})
        EXPECT_EQ(ana.open("conecta4", fields)["status"], 400) << fields;
}

}  // namespace
}  // namespace sobremesa::testing
