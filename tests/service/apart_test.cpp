// Games between phones that share nothing but links.
#include "base/random.hpp"
#include "service/phone.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/game_link.hpp"

namespace sobremesa::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Three people, each with a phone.
class Apart : public ::testing::Test {
public:
    Phone ana;
    Phone luis;
    Phone eva;

    /// Conecta 4 between Ana, who begins, and Luis. Both know that the other has sat down.
    void start_connect4() {
        ana.open("conecta4", R"({"nick": "Ana", "level": 0, "remote": true})");
        luis.join(ana, "Luis");
        ana.hear(luis);
    }

    /// Generala for the three.
    void start_generala(const Json& settings = Json::object()) {
        Json fields =
            Json::parse(R"({"seats": [{"name": "Ana"}, {"remote": true}, {"remote": true}], "rules": "real=never"})");
        fields.update(settings);
        ana.open("generala", fields.dump().c_str());
        luis.join(ana, "Luis");
        eva.join(luis, "Eva");
        exchange();
    }

    /// Lets Ana and Luis drop these discs in turn, and tell each other.
    void play(std::string_view columns) {
        for (const char column : columns) {
            const bool is_hers = ana.state["may_move"];
            (is_hers ? ana : luis).drop(column - '0');
            (is_hers ? luis : ana).hear(is_hers ? ana : luis);
        }
    }

    /// Lets each hear of all that the others have done.
    void exchange() {
        for (Phone* other : {&luis, &eva}) ana.hear(*other);
        for (Phone* other : {&luis, &eva}) other->hear(ana);
    }
};

TEST_F(Apart, AGameOfConecta4CountsOnceForEachUnderTheirOwnNick) {
    start_connect4();
    const Json table = ana.state["table"];
    EXPECT_EQ(luis.drop(0)["status"], 403);
    play("010101");
    EXPECT_EQ(ana.news(), "Luis juega en la columna 1.\n");
    play("0");
    eva.hear(ana);
    for (int again = 0; again < 2; ++again) {
        luis.home.restart();
        EXPECT_EQ(luis.hear(ana), "same");
    }
    EXPECT_EQ(luis.state["ending"], "¡Ana conecta cuatro y gana!");
    EXPECT_EQ(ana.state["table"], table);
    EXPECT_EQ(ana.state["shared"]["filed"], table);
    const auto practice = [](Phone& phone, const char* nick) {
        EXPECT_EQ(phone.history("conecta4", nick).size(), 1U);
        return phone.device.call("conecta4/player", {{"nick", nick}})["practice"][0]["standing"];
    };
    EXPECT_EQ(practice(ana, "Ana")["won"], 1);
    EXPECT_EQ(practice(luis, "Luis")["lost"], 1);
    EXPECT_EQ(practice(luis, "Luis")["games"], 1);
    EXPECT_EQ(luis.device.call("names")["names"], Json::array({"Luis"}));
    EXPECT_EQ(luis.device.call("conecta4/game", {{"nick", "Luis"}, {"game", luis.state["number"]}})["discs"].size(),
              7U);
    EXPECT_TRUE(eva.state["shared"]["filed"].is_null());
}

TEST_F(Apart, ALinkSaysWhetherItIsOldRepeatedOrCut) {
    start_connect4();
    const std::string old = ana.link();
    play("33");
    const std::string latest = ana.link();
    EXPECT_THAT(luis.receive(old)["received"]["text"], HasSubstr("antiguo"));
    EXPECT_THAT(luis.receive(latest)["received"]["text"], HasSubstr("nada nuevo"));
    EXPECT_EQ(luis.receive("Te toca: https://example.org/#/conecta4/partida/" + latest + ". ¡Va!")["status"], 200);
    for (std::size_t length = 0; length < latest.size(); ++length)
        ASSERT_EQ(eva.receive(latest.substr(0, length))["error"], "link.damaged") << length;
    EXPECT_EQ(luis.state["board"]["discs"].size(), 2U);
    EXPECT_TRUE(eva.device.call("tables")["tables"].empty());
}

TEST_F(Apart, AForgedLinkIsRefusedAndChangesNothing) {
    start_connect4();
    play("33");
    const Json sound = Json::parse(storage::text_in_link(ana.link()));
    const std::vector<std::pair<const char*, Json>> forgeries{
        {"/entries/-", "0\n3\n99"},
        {"/entries/-", "9\n3"},
        {"/entries/-", Json::array({9, "0123abcd", 1, "sit \x1b[2J"})},
        {"/entries/-", "0" +
                           [] {
                               std::string run;
                               for (int play = 0; play < 4000; ++play) run += "\n3";
                               return run;
                           }()},
        {"/evening", "../../../../../../tmp/aa"},
        {"/game", "generala"},
        {"/round", -1},
        {"/opening/nick", "../Ana"},
        {"/opening/size", "99x99"},
    };
    for (const auto& [where, value] : forgeries) {
        Json forged = sound;
        forged[Json::json_pointer(where)] = value;
        EXPECT_EQ(eva.receive(storage::link_to(forged))["status"], 422) << where;
        std::ignore = luis.receive(storage::link_to(forged));
        EXPECT_EQ(luis.link(), ana.link()) << where;
    }
}

TEST_F(Apart, OfTwoWhoTakeOneSeatTheSecondIsMovedOrTold) {
    ana.open("generala", R"({"seats": [{"name": "Ana"}, {"remote": true}, {"remote": true}]})");
    luis.join(ana, "Luis");
    eva.join(ana, "Eva");
    exchange();
    EXPECT_THAT(luis.news() + eva.news(), HasSubstr("te has sentado en otro"));
    EXPECT_THAT(ana.state["sheet"]["names"], ::testing::UnorderedElementsAre("Ana", "Luis", "Eva"));

    ana.open("conecta4", R"({"nick": "Ana", "level": 0, "remote": true, "rival_begins": true})");
    luis.join(ana, "Luis");
    eva.join(ana, "Eva");
    eva.drop(4);
    exchange();
    EXPECT_EQ(ana.state["seats"][1]["name"], "Eva");
    EXPECT_THAT(luis.news(), HasSubstr("no queda otro libre"));
    EXPECT_THAT(eva.news(), Not(HasSubstr("llegó antes")));
}

TEST_F(Apart, ALateGuestsLongTurnDoesNotOutweighTwoShortOnes) {
    ana.open("generala", R"({"seats": [{"remote": true}, {"name": "Ana"}], "rules": "real=never"})");
    luis.join(ana, "Luis");
    eva.join(ana, "Eva");
    luis.play_turn();
    ana.hear(luis);
    ana.play_turn();
    eva.play_turn(3);
    EXPECT_EQ(ana.hear(eva), "overruled");
    EXPECT_EQ(ana.state["round"], 2);
}

TEST_F(Apart, AMoveIsToBeSentUntilALinkComesThatHasIt) {
    start_generala();
    const auto stream = ana.device.watch(ana.state);
    ana.move("roll");
    ana.home.wait(2);
    EXPECT_EQ(stream->state()["shared"]["is_to_send"], false);
    ana.move("score", {{"row", "1"}});
    eva.move("withdraw");
    ana.hear(eva);
    ana.hear(ana);
    EXPECT_EQ(ana.state["shared"]["is_to_send"], true);
    luis.hear(ana);
    luis.move("roll");
    ana.hear(luis);
    EXPECT_EQ(ana.state["shared"]["is_to_send"], false);
}

TEST_F(Apart, AResignationStandsThoughTheSeatHasMovedToAnotherBrowser) {
    start_connect4();
    play("3");
    eva.join(ana, "Luis");
    eva.drop(4);
    luis.move("resign");
    exchange();
    EXPECT_EQ(ana.state["ending"], "Luis se rinde.");
}

TEST_F(Apart, LeavingWhileAnotherMovesLosesNeither) {
    start_generala();
    ana.play_turn();
    eva.move("withdraw");
    EXPECT_EQ(ana.hear(eva), "crossed");
    exchange();
    EXPECT_EQ(luis.state["sheet"]["remaining"], Json::array({0, 1}));
    EXPECT_EQ(luis.state["may_move"], true);
    luis.play_turn();
    ana.move("resign");
    exchange();
    EXPECT_FALSE(eva.state["ending"].is_null());
    EXPECT_EQ(ana.state["last"]["player"], 1);
    for (Phone* each : {&ana, &luis, &eva}) EXPECT_EQ(each->history("generala").size(), 1U);
}

TEST_F(Apart, OfTwoWhoWriteOnAPadOneIsTold) {
    start_generala({{"real_dice", true}});
    luis.move("write", {{"row", "3"}, {"points", 9}});
    eva.move("write", {{"row", "3"}, {"points", 12}});
    exchange();
    EXPECT_EQ(luis.state["sheet"], eva.state["sheet"]);
    EXPECT_EQ(luis.state["player"], 1);
    const bool has_his = luis.state["sheet"]["totals"][0] == 9;
    EXPECT_THAT((has_his ? eva : luis).news(), HasSubstr("no vale"));
    EXPECT_THAT((has_his ? luis : eva).news(), Not(HasSubstr("no vale")));
    EXPECT_TRUE(ana.move("undo")["last"].is_null());
}

TEST_F(Apart, SomebodyInAnotherBrowserSaysWhoTheyAreAndAnOldLinkThereLosesNothing) {
    start_connect4();
    play("3");
    const std::string old = ana.link();
    play("3344");
    eva.receive(old);
    EXPECT_EQ(eva.at("sit", {{"seat", 1}})["status"], 409);
    EXPECT_EQ(ana.at("sit", {{"seat", 1}, {"claim", true}})["status"], 409);
    eva.at("sit", {{"seat", 1}, {"claim", true}});
    eva.drop(0);
    EXPECT_EQ(luis.hear(eva), "overruled");
    EXPECT_EQ(luis.state["board"]["discs"].size(), 5U);
    EXPECT_EQ(luis.state["seats"][1]["was_yours"], true);
    EXPECT_EQ(luis.at("sit", {{"seat", 1}, {"claim", true}})["may_move"], true);
    eva.hear(luis);
    EXPECT_THAT(eva.news(), HasSubstr("no vale"));
}

TEST_F(Apart, AnUndoWaitsForEverybodyAndBuysNoOtherDice) {
    start_generala();
    ana.move("roll");
    const Json second = ana.move("roll", {{"keep", ""}})["dice"];
    EXPECT_EQ(ana.move("undo")["roll"], 2);
    exchange();
    EXPECT_EQ(luis.state["shared"]["waits_for_you"], true);
    luis.at("decline", Json::object());
    exchange();
    EXPECT_THAT(ana.news(), HasSubstr("Luis prefiere"));
    ana.move("undo");
    exchange();
    EXPECT_EQ(luis.move("undo")["roll"], 2);
    eva.move("undo");
    exchange();
    EXPECT_EQ(ana.state["roll"], 1);
    EXPECT_EQ(ana.move("roll", {{"keep", ""}})["dice"], second);
}

TEST_F(Apart, DiceComeFromASecretThatNoLinkHoldsAndDeletingBuysNoSecondTry) {
    ana.open("generala", R"({"seats": [{"remote": true}, {"name": "Ana"}], "rules": "real=never"})");
    const auto rolls_of = [&](Phone& phone) {
        phone.join(ana, "Luis");
        Json rolls = Json::array();
        for (int roll = 0; roll < 3; ++roll) rolls.push_back(phone.move("roll", {{"keep", ""}})["dice"]);
        return rolls;
    };
    const Json first = rolls_of(luis);
    EXPECT_NE(rolls_of(eva), first);
    EXPECT_EQ(luis.device.at(luis.state, "delete")["status"], 200);
    EXPECT_TRUE(luis.device.call("tables")["tables"].empty());
    luis.hear(ana);
    EXPECT_EQ(luis.state["roll"], 3);
    EXPECT_EQ(luis.state["dice"], first.back());
    EXPECT_FALSE(Json::parse(storage::text_in_link(luis.link()))["opening"].contains("seed"));
}

TEST_F(Apart, TheComputerPlaysOnThePhoneOfWhoeverMovedLast) {
    ana.open("generala", R"({"seats": [{"name": "Ana"}, {"remote": true}, {"level": 1}], "rules": "real=never"})");
    ana.play_turn();
    luis.join(ana, "Luis");
    luis.move("roll");
    luis.move("score", {{"row", "1"}});
    ana.hear(luis);
    EXPECT_EQ(ana.state["round"], 2);
    const Json& news = ana.state["shared"]["news"];
    ASSERT_EQ(news.size(), 3U);
    EXPECT_EQ(news[1]["rolls"].size(), 1U);
    EXPECT_EQ(news[2]["rolls"].back(), ana.state["last"]["dice"]);
}

TEST_F(Apart, HintsAreForAllOrForNobody) {
    start_connect4();
    EXPECT_EQ(ana.device.at(ana.state, "advice")["error"], "apart.no_hints");
    ana.open("conecta4", R"({"nick": "Ana", "level": 0, "remote": true, "hints": true, "size": "5x4", "moves": "0"})");
    luis.join(ana, "Luis");
    EXPECT_TRUE(luis.device.at(luis.state, "advice").contains("column"));
    EXPECT_EQ(luis.drop(1)["status"], 200);
}

TEST_F(Apart, TwoWhoAskForARematchAtOnceGetOneGame) {
    start_connect4();
    play("0101010");
    const Json last = luis.state;
    for (Phone* each : {&ana, &luis}) each->take(each->device.call("conecta4/new", {{"after", each->state["table"]}}));
    ana.drop(5);
    luis.hear(ana);
    EXPECT_EQ(luis.drop(5)["seats"][1]["name"], "Luis");
    EXPECT_EQ(luis.device.at(last, "show")["next"], luis.state["table"]);
    EXPECT_EQ(luis.device.call("tables")["tables"].size(), 1U);
    ana.hear(luis);
    EXPECT_EQ(ana.device.call("tables")["tables"][0]["shared"]["waits_for_you"], true);
}

TEST_F(Apart, AnEndingThatIsUndoneLeavesTheHistoryAndOneThatIsDeletedStaysOut) {
    start_generala();
    ana.move("resign");
    exchange();
    ana.move("undo");
    for (Phone* each : {&luis, &eva}) {
        exchange();
        each->move("undo");
    }
    exchange();
    EXPECT_TRUE(luis.history("generala").empty());
    eva.move("resign");
    exchange();
    ASSERT_EQ(luis.history("generala").size(), 1U);
    EXPECT_EQ(luis.device.call("table/delete", {{"table", luis.state["shared"]["filed"]}})["status"], 200);
    luis.hear(ana);
    EXPECT_TRUE(luis.history("generala").empty());
}

TEST_F(Apart, AnExportTakesTheSeatToANewPhoneAndCountsNothingTwice) {
    start_connect4();
    play("010101");
    const auto move_house = [&] { std::ignore = import_archive(eva.home.dir, export_folder(luis.home.dir, {})); };
    move_house();
    eva.take(eva.device.call("table/show", {{"table", eva.device.call("tables")["tables"][0]["table"]}}));
    EXPECT_EQ(eva.state["seats"][1]["held"], "you");
    play("0");
    eva.hear(ana);
    move_house();
    EXPECT_EQ(eva.history("conecta4", "Luis").size(), 1U);
    EXPECT_EQ(eva.device.call("conecta4/player", {{"nick", "Luis"}})["practice"][0]["standing"]["games"], 1);
}

TEST_F(Apart, WhatComesUnaskedMustBeOfTheSameEvening) {
    start_connect4();
    eva.open("conecta4", R"({"nick": "Eva", "level": 0, "remote": true})");
    EXPECT_EQ(ana.at("receive", {{"link", eva.link()}})["error"], "apart.other_game");
    EXPECT_EQ(ana.device.call("tables")["tables"].size(), 1U);
}

TEST_F(Apart, AWholeGameFitsALinkForFourAndARelaysMessageForTwelve) {
    for (const auto& [players, longest] : {std::pair(4, 1400U), std::pair(12, 4000U)}) {
        Json fields{{"rules", "GD=100,real=never"}, {"hints", true}};
        for (int seat = 0; seat < players; ++seat) fields["seats"].push_back({{"remote", true}});
        ana.open("generala", fields.dump().c_str());
        for (int seat = 0; seat < players; ++seat)
            ana.at("sit",
                   {{"seat", seat}, {"nick", "María José " + std::to_string(hash_of(std::to_string(seat)) % 100000)}});
        while (ana.state["ending"].is_null()) ana.play_turn(3);
        EXPECT_LT(ana.link().size(), longest);
    }
}

using ApartFromAServer = AtHome;

TEST_F(ApartFromAServer, ATableKeepsItsNameItsSeatsItsMovesAndItsWatchers) {
    const Json state = ana.drop(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}, {"remote", true}}), "3");
    const auto hers = ana.watch(state);
    EXPECT_EQ(eva.at(state, "share")["status"], 403);
    Phone cousin;
    cousin.receive(ana.at(state, "share")["link"]);
    EXPECT_THAT(cousin.news(), HasSubstr("Ana juega en la columna 3."));
    cousin.at("sit", {{"seat", 1}, {"nick", "Luis"}});
    cousin.drop(4);
    EXPECT_EQ(ana.call("table/receive", {{"link", cousin.link()}})["table"], state["table"]);
    EXPECT_EQ(hers->state()["board"]["discs"].size(), 2U);
    home.restart();
    const Json later = ana.at(state, "show");
    EXPECT_EQ(eva.drop(later, "0")["status"], 403);
    EXPECT_EQ(ana.drop(later, "0")["status"], 200);
}

}  // namespace
}  // namespace sobremesa::testing
