// New tables, rematches, and deleting games.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using NewTable = AtHome;
using Rematch = AtHome;
using Deleting = AtHome;

TEST_F(NewTable, HasOneWordForTheComputer) {
    EXPECT_EQ(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}})["seats"][1]["name"], "Computadora");
    const Json seats = Json::parse(R"([{}, {"level": 3}])");
    EXPECT_EQ(ana.call("generala/new", {{"seats", seats}})["seats"][1]["name"], "Computadora");
}

TEST_F(Rematch, IsOneTableForEveryoneAlsoAfterARestart) {
    const Json last = ana.move(connect4_for_two(), "resign");
    const Json fields{{"nick", "Ana"}, {"level", 0}, {"after", last["table"]}};
    EXPECT_EQ(luis.call("conecta4/new", fields)["table"], "conecta4/2/Ana");
    EXPECT_EQ(ana.call("conecta4/new", fields)["may_move"], true);
    home.restart();
    EXPECT_EQ(ana.at(last, "show")["next"], "conecta4/2/Ana");
    const Json again = luis.call("conecta4/new", fields);
    EXPECT_EQ(again["table"], "conecta4/2/Ana");
    EXPECT_EQ(again["seats"][1]["name"], "Luis");
}

TEST_F(Rematch, KeepsItsBoardWhateverTheNickHasChosenSince) {
    const Json last = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}});
    ana.move(last, "resign");
    ana.call("conecta4/player", {{"nick", "Ana"}, {"size", "5x4"}});
    const Json next = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}, {"after", last["table"]}});
    EXPECT_EQ(next["board"], last["board"]);
    EXPECT_EQ(next["ranked"], true);
    EXPECT_EQ(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}})["board"]["columns"], 5);
}

TEST_F(Rematch, OfAGamePlayedOnKeepsItsBoardAndStaysPractice) {
    for (const std::string moves : {"0011", ""}) {
        const Json last = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}, {"size", "5x4"}, {"moves", moves}});
        ana.move(last, "resign");
        const Json next = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}, {"after", last["table"]}});
        EXPECT_EQ(next["board"], last["board"]);
        EXPECT_EQ(next["ranked"], false);
    }
}

TEST_F(Rematch, ThatIsRefusedLeavesNoGameBehind) {
    const Json last = generala_for_two();
    EXPECT_EQ(eva.call("generala/new", {{"seats", Json::parse("[{}, {}]")}, {"after", last["table"]}})["status"], 403);
    EXPECT_EQ(home.read(".sobremesa/generala/open/2.json"), "<missing>");
}

TEST_F(Rematch, ThatWasDeletedCanBeOpenedAgain) {
    const Json last = generala_for_two();
    const Json fields{{"seats", Json::parse("[{}, {}]")}, {"after", last["table"]}};
    host.at(ana.call("generala/new", fields), "delete");
    EXPECT_TRUE(ana.at(last, "show")["next"].is_null());
    EXPECT_EQ(eva.call("generala/new", {{"seats", fields["seats"]}})["seats"][1]["held"], "you");
    EXPECT_EQ(ana.call("generala/new", fields)["table"], "generala/4");
}

TEST_F(Deleting, TakesAPracticeGameOutOfTheTotalsAndSparesARankedResult) {
    const Json ranked = ana.move(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}}), "resign");
    EXPECT_EQ(ana.at(ranked, "delete")["error"], "delete.ranked");
    const Json practice = ana.move(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 1}}), "resign");
    EXPECT_EQ(ana.at(practice, "delete")["status"], 200);
    EXPECT_EQ(ana.at(practice, "show")["error"], "game.gone");
    const Json profile = ana.call("conecta4/player", {{"nick", "Ana"}});
    EXPECT_TRUE(profile["practice"].empty());
    EXPECT_EQ(profile["standing"]["lost"], 1);
}

TEST_F(Deleting, TakesEveryPlayerEvenOneWhoIsAwayAndWatchersAreTold) {
    for (const Json& state : {ana.drop(connect4_for_two(), "3"), ana.move(generala_for_two(), "roll")}) {
        const auto watcher = eva.watch(state);
        EXPECT_EQ(eva.at(state, "delete")["status"], 403);
        for (int tries = 0; tries < 2; ++tries) {
            EXPECT_THAT(ana.at(state, "delete")["message"].get<std::string>(), ::testing::HasSubstr("el sí de Luis"));
        }
        EXPECT_EQ(luis.at(state, "show")["delete_request"]["asks_you"], true);
        EXPECT_EQ(luis.at(state, "delete")["status"], 200);
        EXPECT_EQ(watcher->state()["deleted"], true);
        EXPECT_EQ(luis.at(state, "show")["error"], "game.gone");
    }
}

TEST_F(Deleting, IsCalledOffByARefusalOrAMove) {
    const Json state = connect4_for_two();
    ana.at(state, "delete");
    EXPECT_EQ(eva.at(state, "decline", {{"request", "delete"}})["status"], 403);
    EXPECT_TRUE(luis.at(state, "decline", {{"request", "delete"}})["delete_request"].is_null());
    EXPECT_EQ(luis.at(state, "delete")["error"], "web.delete_asked");
    ana.drop(state, "3");
    EXPECT_EQ(ana.at(state, "delete")["error"], "web.delete_asked");
    EXPECT_EQ(host.at(state, "delete")["status"], 200);
}

TEST_F(Deleting, IsNoEasierForTakingTheSeatOfWhoeverIsAway) {
    const Json state = ana.drop(connect4_for_two(), "3");
    EXPECT_EQ(ana.at(state, "sit", {{"seat", 1}, {"claim", true}})["seats"][1]["held"], "you");
    ana.at(state, "leave", {{"seat", 1}});
    home.restart();
    EXPECT_EQ(ana.at(state, "delete")["error"], "web.delete_asked");
    EXPECT_EQ(luis.at(state, "delete")["status"], 200);
}

TEST_F(Deleting, ATerminalsGameIsForTheHostEvenIfAGuestHasSatAtIt) {
    const Json state = ana.move(generala_for_two(), "roll");
    remove_file(home.path() / ".sobremesa/generala/seats/1.json");  // A terminal stores none.
    home.restart();
    EXPECT_EQ(eva.at(state, "delete")["status"], 403);
    EXPECT_EQ(eva.at(state, "sit")["may_move"], true);
    home.restart();
    EXPECT_EQ(eva.at(state, "show")["may_delete"], false);
    EXPECT_EQ(eva.at(state, "delete")["status"], 403);
    EXPECT_EQ(host.at(state, "delete")["status"], 200);
}

}  // namespace
}  // namespace sobremesa::testing
