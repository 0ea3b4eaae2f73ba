// Moves at a table: stale ones, refused ones, undo, resigning, the computer's, and a disk that fails.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using Moves = AtHome;
using ::testing::HasSubstr;

TEST_F(Moves, OneSentTwiceIsPlayedOnce) {
    const Json state = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}});
    EXPECT_EQ(ana.drop(state, "3")["status"], 200);
    EXPECT_EQ(ana.drop(state, "3")["error"], "web.stale");
}

TEST_F(Moves, OneThatAnotherCopyHasOvertakenIsDropped) {
    const Json state = ana.drop(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}}), "3");
    service::Service other(home.settings, home.scheduler);
    const Json move{{"table", state["table"]}, {"version", state["version"]}, {"action", "drop"}, {"column", 5}};
    other.call({"ana"}, "table/move", move.dump(), [](const service::Answer& /*answer*/) {});
    home.scheduler.run();
    EXPECT_EQ(ana.drop(state, "0")["error"], "web.stale");
    EXPECT_EQ(ana.at(state, "show")["board"]["discs"][1]["column"], 5);
}

TEST_F(Moves, ARefusalGivesTheReason) {
    const Json state = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}, {"size", "4x4"}, {"moves", "0000"}});
    const Json full = ana.drop(state, "0");
    EXPECT_EQ(full["error"], "web.illegal");
    EXPECT_EQ(full["message"], "La columna 0 está llena. Hay sitio en: 1 2 3.");
    EXPECT_THAT(ana.drop(state, "7")["message"], HasSubstr("no existe"));
}

TEST_F(Moves, TheStateGoesToItsSenderOnce) {
    const Json state = connect4_for_two();
    const auto sender = ana.watch(state, "one");
    const auto second_tab = ana.watch(state, "two");
    const std::size_t before = sender->states.size();
    const Json answer = ana.move(state, "drop", {{"column", 3}, {"tab", "one"}});
    EXPECT_EQ(sender->states.size(), before);
    EXPECT_EQ(second_tab->state()["serial"], answer["serial"]);
}

TEST_F(Moves, AnyoneSeatedResignsForTheirOwnSeat) {
    const Json state = connect4_for_two();
    EXPECT_EQ(state["may_resign"], true);
    EXPECT_EQ(eva.move(state, "resign")["status"], 403);
    EXPECT_EQ(luis.move(state, "resign", {{"seat", 0}})["status"], 403);
    EXPECT_EQ(luis.move(state, "resign")["ending"], "Luis se rinde.");
    home.restart();
    EXPECT_EQ(ana.call("conecta4/player", {{"nick", "Ana"}})["practice"][0]["standing"]["won"], 1);
}

TEST_F(Moves, ResigningWhileTheComputerThinksIsALoss) {
    const Json state = ana.drop(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}}), "3");
    ana.move(state, "resign");
    home.wait(2);
    EXPECT_EQ(home.read("Ana_resultados.txt"), "p,1\n");
    EXPECT_EQ(ana.at(state, "show")["board"]["discs"].size(), 1U);
}

TEST_F(Moves, AnUndoThatReachesAnothersTurnWaitsForTheirConsent) {
    Json state = ana.move(ana.move(generala_for_two(), "roll"), "score", {{"row", "1"}});
    state = luis.move(state, "roll");
    const auto his = luis.watch(state);
    EXPECT_EQ(ana.move(state, "undo")["version"], state["version"]);
    EXPECT_EQ(ana.move(state, "undo")["undo_request"]["asks_you"], false);
    EXPECT_EQ(his->state()["undo_request"]["asks_you"], true);
    EXPECT_EQ(eva.at(state, "decline")["status"], 403);
    EXPECT_THAT(luis.at(state, "decline")["notice"], HasSubstr("Luis prefiere"));
    EXPECT_EQ(luis.move(state, "undo")["status"], 403);

    ana.move(state, "undo");
    EXPECT_EQ(luis.move(state, "undo")["player"], 0);
    EXPECT_THAT(his->state()["notice"], HasSubstr("Ana deshace"));
}

TEST_F(Moves, EveryoneIsToldOfAnUndo) {
    const Json state = ana.drop(connect4_for_two(), "3");
    const auto watcher = eva.watch(state);
    const Json undone = ana.move(state, "undo");
    EXPECT_THAT(watcher->state()["notice"], HasSubstr("Ana deshace"));
    EXPECT_TRUE(ana.drop(undone, "4")["notice"].is_null());
}

TEST_F(Moves, UndoingBuysNoOtherDice) {
    const Json start = generala_for_two();
    EXPECT_EQ(ana.move(start, "note", {{"dice", "66666"}})["status"], 422);
    EXPECT_EQ(ana.move(start, "write", {{"row", "G"}, {"points", 50}})["status"], 422);
    const Json first = ana.move(start, "roll");
    const Json keep{{"keep", first["dice"][0].dump()}};
    const Json second = ana.move(first, "roll", keep);
    const Json undone = luis.move(ana.move(second, "undo"), "undo");
    EXPECT_EQ(undone["roll"], 1);
    EXPECT_EQ(ana.move(undone, "roll", keep)["dice"], second["dice"]);
}

TEST_F(Moves, AnyoneSeatedWritesOnThePadAndAWatcherDoesNot) {
    Json state = generala_for_two({{"real_dice", true}});
    EXPECT_EQ(eva.move(state, "write", {{"row", "F"}, {"points", 30}})["status"], 403);
    EXPECT_EQ(luis.move(state, "write", {{"row", "F"}, {"points", 31}})["status"], 422);
    state = luis.move(state, "write", {{"row", "F"}, {"points", 30}});
    state = ana.move(state, "correct", {{"player", 0}, {"row", "F"}, {"to", "P"}, {"points", 40}});
    EXPECT_THAT(home.read("jugadas.csv"), HasSubstr("F,,\nP,40,\n"));
    EXPECT_THAT(state["named_csv"].get<std::string>(), HasSubstr("F,,\nP,40,\n"));
}

TEST_F(Moves, TheComputerPausesAndDoesNotPlayAtADesertedTable) {
    const Json state = ana.call("generala/new", {{"seats", Json::parse(R"([{"level": 1}, {"level": 1}])")}});
    EXPECT_EQ(state["roll"], 0);
    home.wait(10);
    const std::string left = home.read(".sobremesa/generala/open/1.json");
    home.wait(10);
    EXPECT_EQ(home.read(".sobremesa/generala/open/1.json"), left);
    const auto stream = ana.watch(state);
    home.wait(200);
    EXPECT_FALSE(stream->state()["ending"].is_null());
}

TEST_F(Moves, AHintMakesARankedGamePractice) {
    ana.call("conecta4/player", {{"nick", "Ana"}, {"size", "4x4"}});
    const Json ranked = ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 3}});
    EXPECT_EQ(ana.call("conecta4/review", {{"nick", "Ana"}, {"game", 1}})["error"], "review.still_ranked");
    EXPECT_EQ(ana.at(ranked, "advice")["status"], 200);
    EXPECT_EQ(ana.at(ranked, "show")["ranked"], false);
}

TEST_F(Moves, ACheapHintDoesNotWaitForATableToBeSolved) {
    const Json doble = ana.move(generala_for_two({{"doble", true}}), "roll");
    for (int asked = 0; asked < 2; ++asked)
        EXPECT_TRUE(ana.call("generala/review", {{"game", doble["number"]}}).is_null());
    EXPECT_EQ(home.scheduler.waiting(service::Lane::solver), 2);
    const Json small = eva.call("conecta4/new", {{"nick", "Eva"}, {"level", 0}, {"size", "4x4"}, {"moves", "1"}});
    EXPECT_EQ(eva.at(small, "advice")["status"], 200);
}

TEST_F(Moves, ALastMoveThatCouldNotBeSavedIsSavedOnceTheDiskAllows) {
    const Json state = generala_for_two();
    home.write(".sobremesa/generala/done", "");
    const auto stream = ana.watch(state);
    EXPECT_EQ(ana.move(state, "resign")["saved"], false);
    home.wait(2);
    EXPECT_EQ(stream->state()["saved"], false);
    std::filesystem::remove(home.path() / ".sobremesa/generala/done");
    home.wait(1);
    EXPECT_EQ(stream->state()["saved"], true);
    EXPECT_NE(home.read(".sobremesa/generala/done/1.json"), "<missing>");
}

}  // namespace
}  // namespace sobremesa::testing
