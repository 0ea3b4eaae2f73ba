// Who holds a seat, who is present, and how a device finds its games again.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using Seats = AtHome;

/// The names of the tables in a list.
std::vector<std::string> names_in(const Json& tables) {
    std::vector<std::string> names;
    for (const Json& line : tables) names.push_back(line.at("table"));
    return names;
}

TEST_F(Seats, OnlyTheHolderMovesAndASeatCanBeHandedOver) {
    Json state = connect4_for_two();
    EXPECT_EQ(luis.at(state, "sit", {{"seat", 0}})["status"], 409);
    EXPECT_EQ(luis.drop(state, "0")["status"], 403);
    state = ana.drop(state, "3");
    EXPECT_EQ(luis.move(state, "undo")["status"], 403);
    EXPECT_EQ(eva.at(state, "leave", {{"seat", 1}})["status"], 403);
    luis.at(state, "leave", {{"seat", 1}});
    eva.at(state, "sit", {{"seat", 1}});
    EXPECT_EQ(luis.drop(state, "0")["status"], 403);
    EXPECT_EQ(eva.drop(state, "0")["board"]["discs"].size(), 2U);
}

TEST_F(Seats, ATableThatWaitsForAGuestIsListedWhileItsHostsPhoneIsLocked) {
    const Json state = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}, {"remote", true}});
    home.wait(600);
    EXPECT_THAT(names_in(luis.call("tables")["tables"]), ::testing::ElementsAre(state["table"]));
    home.wait(3600);
    EXPECT_TRUE(luis.call("tables")["tables"].empty());
}

TEST_F(Seats, AGuestNamesOnlyASpareNameAndTheirSeatGoesWithThem) {
    const Json spare = luis.call("names/spare")["name"];
    for (const Json& nick : {spare, Json("Ana")}) luis.call("conecta4/player", {{"nick", nick}});
    EXPECT_EQ(luis.call("rename", {{"from", "Ana"}, {"to", "Anita"}})["status"], 403);
    EXPECT_EQ(luis.call("rename", {{"from", spare}, {"to", "Luis"}})["status"], 200);
    const Json state = connect4_for_two();
    EXPECT_EQ(luis.at(state, "leave", {{"seat", 1}})["seats"][1]["named"], false);
    EXPECT_EQ(eva.move(eva.at(state, "sit", {{"seat", 1}, {"nick", "Eva"}}), "resign")["ending"], "Eva se rinde.");
}

TEST_F(Seats, TheyAndTheVersionOutliveTheProgram) {
    const Json state = generala_for_two();
    home.restart();
    EXPECT_EQ(luis.move(state, "roll")["status"], 403);
    EXPECT_EQ(ana.move(state, "roll")["roll"], 1);
}

TEST_F(Seats, ASecondDeviceWithTheSameNickIsOfferedItsSeat) {
    const Json state = connect4_for_two();
    EXPECT_FALSE(eva.at(state, "show", {{"nick", "Eva"}}).contains("offered"));
    EXPECT_EQ(eva.at(state, "sit", {{"seat", 0}, {"nick", "Eva"}})["status"], 409);
    EXPECT_EQ(eva.at(state, "show", {{"nick", "LUIS"}})["offered"], 1);
    EXPECT_EQ(eva.at(state, "show", {{"nick", "ana"}})["offered"], 0);
    EXPECT_EQ(eva.at(state, "sit", {{"seat", 0}, {"nick", "ana"}})["may_move"], true);
    EXPECT_EQ(ana.drop(state, "0")["status"], 403);
}

TEST_F(Seats, APresentHolderIsAskedAndMayRefuseOrHandOver) {
    for (const Json& state : {connect4_for_two(), generala_for_two()}) {
        const auto his = luis.watch(state);
        const auto hers = eva.watch(state);
        const auto onlookers = host.watch(state);
        const Json claim{{"seat", 1}, {"nick", "luis"}};
        EXPECT_EQ(eva.at(state, "sit", claim)["seats"][1]["held"], "other");
        EXPECT_EQ(his->state()["seat_requests"], Json::parse(R"([{"seat": 1, "asks_you": true}])"));
        EXPECT_EQ(hers->state()["seat_requests"][0]["asks_you"], false);
        EXPECT_TRUE(onlookers->state()["seat_requests"].empty());
        EXPECT_EQ(ana.at(state, "sit", claim)["status"], 409);
        EXPECT_EQ(ana.at(state, "decline", {{"request", "seat"}, {"seat", 1}})["status"], 403);
        EXPECT_EQ(eva.at(state, "leave", {{"seat", 1}})["status"], 403);
        home.wait(60);
        EXPECT_EQ(luis.at(state, "decline", {{"request", "seat"}, {"seat", 1}})["seats"][1]["held"], "you");
        EXPECT_EQ(hers->state()["notice"], "Luis se queda en su asiento.");

        eva.at(state, "sit", claim);
        luis.at(state, "leave", {{"seat", 1}});
        EXPECT_EQ(hers->state()["seats"][1]["held"], "you");
        EXPECT_EQ(hers->state()["seats"][1]["name"], "Luis");
        EXPECT_EQ(his->state()["seats"][1]["was_yours"], false);
        EXPECT_EQ(onlookers->state()["notice"], "Luis sigue desde otro dispositivo.");
    }
}

TEST_F(Seats, WhoeverIsAwayCanBeReplacedInFullViewAndComeBack) {
    for (const Json& state : {connect4_for_two(), generala_for_two()}) {
        const auto anas = ana.watch(state);
        const auto evas = eva.watch(state);
        EXPECT_EQ(eva.at(state, "sit", {{"seat", 1}, {"claim", true}})["seats"][1]["held"], "you");
        EXPECT_EQ(anas->state()["notice"], "Luis sigue desde otro dispositivo.");
        EXPECT_EQ(luis.watch(state)->state()["seats"][1]["was_yours"], true);
        const Json regained = luis.at(state, "sit", {{"seat", 1}, {"claim", true}});
        EXPECT_EQ(regained["seats"][1]["held"], "you");
        EXPECT_EQ(regained["seats"][1]["was_yours"], false);
        EXPECT_EQ(evas->state()["seats"][1]["was_yours"], false);
        EXPECT_EQ(anas->state()["notice"], "Luis vuelve a su dispositivo de antes.");
    }
}

TEST_F(Seats, WhoeverHasPlayedInATakenSeatIsAskedForItAndKeepsASay) {
    Json state = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}});
    const Json claim{{"seat", 1}, {"claim", true}};
    luis.at(state, "sit", claim);
    state = luis.drop(ana.drop(state, "3"), "3");
    const auto his = luis.watch(state);
    EXPECT_EQ(ana.at(state, "sit", claim)["seats"][1]["held"], "other");
    his->closed.request_stop();
    home.wait(1);
    EXPECT_EQ(eva.at(state, "sit", claim)["seats"][1]["held"], "you");
    EXPECT_EQ(luis.at(state, "show")["seats"][1]["was_yours"], true);
    ana.at(state, "delete");
    EXPECT_EQ(eva.at(state, "delete")["error"], "web.delete_asked");
    EXPECT_EQ(luis.at(state, "delete")["status"], 200);
}

TEST_F(Seats, AGuestFindsTheGameAgainAndThenItsEnd) {
    const Json state = ana.drop(connect4_for_two(), "3");
    EXPECT_EQ(state["seats"][1]["name"], "Luis");
    home.restart();
    EXPECT_THAT(names_in(luis.call("tables")["tables"]), ::testing::ElementsAre("conecta4/1/Ana"));
    EXPECT_TRUE(eva.call("tables")["tables"].empty());
    luis.move(state, "resign");
    const Json lists = luis.call("tables", {{"finished", true}});
    EXPECT_TRUE(lists["tables"].empty());
    EXPECT_THAT(names_in(lists["finished"]), ::testing::ElementsAre("conecta4/1/Ana"));
}

TEST_F(Seats, ATableThatWasOnlyOpenedIsListedOnlyWhileItIsWatched) {
    const Json state = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 1}, {"rival_begins", true}});
    const auto stream = ana.watch(state);
    home.wait(1);
    EXPECT_EQ(eva.call("tables")["tables"].size(), 1U);
    stream->closed.request_stop();
    home.wait(1);
    EXPECT_TRUE(ana.call("tables")["tables"].empty());
    EXPECT_TRUE(ana.call("conecta4/history", {{"nick", "Ana"}})["history"].empty());
    ana.drop(stream->state(), "0");
    EXPECT_EQ(ana.call("tables")["tables"].size(), 1U);
    EXPECT_EQ(ana.call("conecta4/history", {{"nick", "Ana"}})["history"].size(), 1U);
}

TEST_F(Seats, ATabThatFallsSilentIsAwayWithinHalfAMinute) {
    const Json state = connect4_for_two();
    const auto hers = ana.watch(state);
    luis.watch(state, "phone");
    home.wait(20);
    EXPECT_EQ(luis.at(state, "here", {{"tab", "phone"}})["watching"], true);
    home.wait(20);
    EXPECT_EQ(hers->state()["seats"][1]["held"], "other");
    EXPECT_EQ(host.at(state, "leave", {{"seat", 1}})["status"], 403);
    home.wait(10);
    EXPECT_EQ(hers->state()["seats"][1]["held"], "away");
    EXPECT_EQ(luis.at(state, "here", {{"tab", "phone"}})["watching"], false);
    EXPECT_EQ(host.at(state, "leave", {{"seat", 1}})["seats"][1]["held"], "free");
}

TEST_F(Seats, OneDeviceHoldsThemAllAndStoresNone) {
    home.settings.one_device = true;
    home.restart();
    Device only(home, service::only_device);
    const Json state = only.drop(only.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}}), "33");
    home.restart();
    EXPECT_EQ(only.call("tables")["tables"].size(), 1U);
    EXPECT_EQ(only.drop(state, "3")["status"], 200);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(home.path())) {
        EXPECT_NE(entry.path().filename(), "seats");
    }
}

TEST_F(Seats, OnlyTablesInUseFillTheHall) {
    home.settings.most_tables = 4;
    home.restart();
    ana.call("generala/new", {{"seats", Json::parse("[{}, {}]")}});
    const std::string game = home.read(".sobremesa/generala/open/1.json");
    const auto show = [&](std::size_t number) {
        home.write(".sobremesa/generala/open/" + std::to_string(number) + ".json", game);
        return ana.call("table/show", {{"table", "generala/" + std::to_string(number)}})["status"];
    };
    for (std::size_t number = 2; number <= home.settings.most_tables; ++number) ASSERT_EQ(show(number), 200);
    EXPECT_EQ(show(5), 503);
    home.wait(2);
    EXPECT_EQ(show(5), 200);
}

}  // namespace
}  // namespace sobremesa::testing
