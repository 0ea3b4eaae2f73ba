// Generala through the service: sheets and their people, the score pad, coming and going, house rules and standings.
#include <set>

#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using ::testing::HasSubstr;

class GeneralaTables : public AtHome {
public:
    /// A table of Ana's device for these people.
    Json table_for(const std::vector<std::string>& names, Json settings = Json::object()) {
        for (const std::string& name : names) settings["seats"].push_back({{"name", name}});
        return ana.call("generala/new", settings);
    }

    /// Writes a row's points for the player to move.
    Json write(const Json& state, const char* row, int points) {
        return ana.move(state, "write", {{"row", row}, {"points", points}});
    }

    /// Each name's total.
    static std::map<std::string, int> totals_in(const Json& state) {
        std::map<std::string, int> totals;
        const Json& sheet = state.at("sheet");
        for (std::size_t seat = 0; seat < sheet["names"].size(); ++seat)
            totals[sheet["names"][seat]] = sheet["totals"][seat];
        return totals;
    }

    const Json pad{{"real_dice", true}};
};

TEST_F(GeneralaTables, NamesOnASheetSayWhosePointsTheyAre) {
    const Json sheet{{"sheet", "Jugada;BETO;Ana\nE;25;0\nF;30;0\n"}};
    using Totals = std::map<std::string, int>;
    EXPECT_EQ(totals_in(table_for({"Ana", "Beto"}, sheet)), (Totals{{"Ana", 0}, {"Beto", 55}}));
    EXPECT_EQ(totals_in(table_for({"", ""}, sheet)), (Totals{{"Ana", 0}, {"BETO", 55}}));
    const Json strangers = table_for({"Eva", "Ana"}, sheet);
    EXPECT_EQ(totals_in(strangers), (Totals{{"Ana", 0}, {"BETO", 55}}));
    EXPECT_THAT(strangers["warnings"].dump(), HasSubstr("Eva no figura"));

    Json against_computer = sheet;
    against_computer["seats"] = Json::parse(R"([{"name": "Ana"}, {"level": 3}])");
    EXPECT_EQ(ana.call("generala/new", against_computer)["seats"][0]["held"], "you");
}

TEST_F(GeneralaTables, ASheetThatTheSecondPlayerBeganReadsBackToTheSamePeople) {
    for (const char* seats : {R"([{"name": "Ana"}, {"name": "Beto"}])", "[{}, {}]", R"([{}, {"level": 2}])"}) {
        Json fields{{"seats", Json::parse(seats)}, {"sheet", "jugada,j1,j2\nE,20,25\nF,,30\n"}, {"real_dice", true}};
        const Json state = write(ana.call("generala/new", fields), "P", 40);
        EXPECT_THAT(home.read("jugadas.csv"), ::testing::StartsWith("jugada,j1,j2\nE,20,25\nF,,30\nP,40,\n"));
        for (const std::string& csv : {home.read("jugadas.csv"), state["named_csv"].get<std::string>()}) {
            fields["sheet"] = csv;
            EXPECT_EQ(totals_in(ana.call("generala/new", fields)), totals_in(state)) << csv;
        }
    }
}

TEST_F(GeneralaTables, DoubtsAboutASheetAreAskedOneByOne) {
    Json fields{{"sheet", "E,20,0\nF,30,0\nP,0,0\nG,60,0\n1,0,0\n2,0,0\n3,0,0\n4,0,0\n5,0,0\n6,0,0\n"}};
    EXPECT_THAT(table_for({"A", "B"}, fields)["message"], HasSubstr("otras reglas de la casa"));
    for (const char* field : {"fit_rules", "zeros_open", "make_up"}) {
        EXPECT_EQ(ana.call("generala/doubt", fields)["field"], field);
        fields[field] = true;
    }
    EXPECT_TRUE(ana.call("generala/doubt", fields)["field"].is_null());
    const Json state = table_for({"A", "B"}, fields);
    EXPECT_EQ(state["settings"]["rules"], "G=60");
    EXPECT_EQ(state["debts"], Json{"B tiene 2 turnos por recuperar."});
}

TEST_F(GeneralaTables, AReadingIsChosenAndTheGameIsShownBeforeAnythingIsStored) {
    Json fields{{"sheet", "Jugada,Luis,Ana\nE,25,X\nF,30,\nTotal,65,0\n"}, {"rules", "G=60"}};
    fields["seats"] = Json::parse(R"([{"name": "Ana"}, {"name": "Eva"}])");
    EXPECT_EQ(ana.call("generala/new", fields)["error"], "sheet.doubt");
    for (const char* answers : {"1", "1,1"}) {
        const Json doubt = ana.call("generala/doubt", fields);
        EXPECT_EQ(doubt["choices"][0]["value"], answers);
        fields[doubt["field"].get<std::string>()] = answers;
    }
    EXPECT_EQ(ana.call("generala/doubt", fields)["summary"],
              (Json{"Luis tiene 55 y Ana tiene 0.", "Le toca a Ana, en la ronda 2 de 10.",
                    "Puntos de la casa: Generala 60.", "Eva no figura en la planilla, así que no juega."}));
    EXPECT_EQ(home.read(".sobremesa/generala/open/1.json"), "<missing>");
}

TEST_F(GeneralaTables, TheSeatsOrTheOwnerGiveTheOrderThatTheColumnsLack) {
    const auto mover = [](const Json& state) { return state["sheet"]["names"][state["player"].get<std::size_t>()]; };
    Json fields{{"sheet", "jugada,Ana,Eva,Luis,Juan\nE,20,0,20,25\nF,30,,35,\n"}};
    const Json state = table_for({"Ana", "Luis", "Eva", "Juan"}, fields);
    EXPECT_EQ(state["sheet"]["names"], (Json{"Ana", "Luis", "Eva", "Juan"}));
    EXPECT_EQ(state["sheet"]["totals"], (Json{50, 55, 0, 25}));
    EXPECT_EQ(mover(state), "Eva");
    EXPECT_EQ(table_for({"", ""}, fields)["error"], "sheet.doubt");
    EXPECT_EQ(table_for({"Ana", "Luis", "", ""}, fields)["error"], "sheet.doubt");
    fields["reading"] = "2";
    EXPECT_EQ(mover(table_for({"", ""}, fields)), "Juan");

    fields = {{"sheet", "jugada,Ana,Eva,Luis\nE,20,,\n"}};
    EXPECT_EQ(mover(table_for({"Luis", "Ana", "Eva"}, fields)), "Eva");
    EXPECT_EQ(table_for({"Ana", "Luis", "Eva"}, fields)["error"], "sheet.doubt");
    EXPECT_EQ(mover(table_for({"Ana", "Luis"}, {{"sheet", "jugador,jugada,puntos\n2,E,20\n1,F,30\n"}})), "Luis");
    EXPECT_EQ(mover(table_for({"", ""}, {{"sheet", "jugada,Ana,Luis\nEmpieza,,X\nE,20,25\n"}})), "Luis");
    const Json numbered = table_for({"", ""}, {{"sheet", "jugada,Ana,Luis,Eva\nOrden,3,2,1\nE,,,20\n"}});
    EXPECT_EQ(numbered["sheet"]["names"], (Json{"Eva", "Luis", "Ana"}));
    EXPECT_EQ(numbered["sheet"]["totals"], (Json{20, 0, 0}));
}

TEST_F(GeneralaTables, ASheetsOwnRulesDoNotTakeTheNameOfTheForms) {
    table_for({"A", "B"}, {{"sheet", "G,60,0\n"}, {"fit_rules", true}, {"rules", "P=45"}, {"rules_name", "Abuela"}});
    const Json choices = ana.call("generala/rules", Json::object())["choices"];
    EXPECT_EQ(choices.back()["name"], "Abuela");
    EXPECT_EQ(choices.back()["rules"], "P=45");
}

TEST_F(GeneralaTables, UndoTakesBackACorrectionEvenAfterARestartAndSaysSo) {
    const Json written = write(write(table_for({"Ana", "Luis"}, pad), "F", 30), "P", 40);
    const Json corrected = ana.move(written, "correct", {{"player", 0}, {"row", "F"}, {"to", "E"}, {"points", 25}});
    home.restart();
    const Json undone = ana.move(corrected, "undo");
    EXPECT_EQ(undone["named_csv"], written["named_csv"]);
    EXPECT_THAT(undone["notice"], HasSubstr("la corrección de Ana en Full"));
    EXPECT_THAT(ana.move(undone, "undo")["notice"], HasSubstr("el 40 de Luis en Póker"));
}

TEST_F(GeneralaTables, ThePadOffersOnlyWhatItTakesAndSaysWhyNot) {
    const Json state =
        write(write(table_for({"Ana", "Luis"}, {{"real_dice", true}, {"doble", true}}), "F", 30), "P", 40);
    EXPECT_EQ(state["sheet"]["rows"][4]["writable"], Json{0});
    const Json rows =
        ana.call("generala/corrections", {{"game", state["number"]}, {"player", 0}, {"row", "F"}})["rows"];
    EXPECT_EQ(rows[3], (Json{{"label", "G"}, {"writable", {0, 50}}}));
    const Json refused = write(state, "GD", 100);
    EXPECT_EQ(refused["error"], "web.illegal");
    EXPECT_THAT(refused["message"], HasSubstr("si antes hay una generala"));
}

TEST_F(GeneralaTables, AnyoneResignsOutOfTurnForTheirOwnSeat) {
    const Json state = luis.move(ana.move(generala_for_two(), "roll"), "resign");
    EXPECT_EQ(state["ending"], "Luis se rinde: gana Ana.");
    home.restart();
    EXPECT_EQ(ana.at(state, "show")["winners"], Json{0});
    EXPECT_EQ(ana.move(state, "undo")["status"], 403);
    EXPECT_EQ(luis.move(state, "undo")["roll"], 1);
}

TEST_F(GeneralaTables, TheOthersPlayOnAfterAWithdrawalWhichCanBeUndone) {
    const Json state = ana.move(write(table_for({"Ana", "Luis", "Eva"}, pad), "G", 50), "withdraw", {{"seat", 1}});
    EXPECT_EQ(state["player"], 2);
    EXPECT_EQ(state["event"], "Luis se retira.");
    const Json ended = ana.move(state, "withdraw", {{"seat", 0}});
    EXPECT_EQ(ended["winners"], Json{2});
    EXPECT_EQ(ana.move(ana.move(ended, "undo"), "undo")["player"], 1);
}

TEST_F(GeneralaTables, OnlyTheAbsentAreSkippedByOthers) {
    const Json rolled = ana.move(generala_for_two(), "roll");
    EXPECT_EQ(luis.move(rolled, "skip")["status"], 403);
    EXPECT_EQ(ana.move(ana.move(rolled, "score", {{"row", "1"}}), "skip")["player"], 0);
}

TEST_F(GeneralaTables, TwelveSitAndALatecomerTakesTheDeviceThatAddedThem) {
    Json state = table_for(std::vector<std::string>(11, ""));
    state = ana.move(state, "join", {{"name", "Tía"}});
    EXPECT_EQ(state["seats"][11]["held"], "you");
    EXPECT_THAT(ana.move(state, "join", {{"name", "Tío"}})["message"], HasSubstr("12"));
    home.restart();
    EXPECT_EQ(ana.move(state, "undo")["seats"].size(), 11U);
    EXPECT_EQ(table_for(std::vector<std::string>(13, ""))["status"], 400);
}

TEST_F(GeneralaTables, AGuestsNameGoesOnTheSheet) {
    const Json seats = Json::parse(R"([{"name": "Ana"}, {"remote": true}, {"remote": true}])");
    const Json state = luis.at(ana.call("generala/new", {{"seats", seats}}), "sit", {{"seat", 1}, {"nick", "Luis"}});
    EXPECT_EQ(eva.at(state, "sit", {{"seat", 2}, {"nick", "ANA"}})["sheet"]["names"],
              (Json{"Ana", "Luis", "Jugador 3"}));
}

TEST_F(GeneralaTables, TheDrawLetsAnyoneBeginOnTheirOwnDevice) {
    std::set<std::string> first;
    for (int table = 0; table < 12; ++table) {
        const Json seats = Json::parse(R"([{"name": "Ana"}, {"name": "Luis", "remote": true}])");
        const Json seat = ana.call("generala/new", {{"seats", seats}, {"draw", true}})["seats"][0];
        first.insert(seat["name"].get<std::string>() + ' ' + seat["held"].get<std::string>());
    }
    EXPECT_THAT(first, ::testing::ElementsAre("Ana you", "Luis free"));
}

TEST_F(GeneralaTables, HouseRulesScoreAreShownAndAreOfferedAgain) {
    const Json state =
        table_for({"A", "B"}, {{"real_dice", true}, {"rules", "g=60,served=10"}, {"rules_name", "Abuela"}});
    EXPECT_EQ(state["rules"][0], "Puntos de la casa: Generala 60.");
    EXPECT_EQ(write(write(state, "G", 60), "F", 40)["sheet"]["totals"], (Json{60, 40}));
    const Json ours = luis.call("generala/rules")["choices"].back();
    EXPECT_EQ(ours["name"], "Abuela");
    EXPECT_EQ(ours["rules"], state["settings"]["rules"]);
    EXPECT_THAT(table_for({"A", "B"}, {{"rules", "H=3"}})["message"], HasSubstr("«H»"));
}

TEST_F(GeneralaTables, StandingsFollowNamesAcrossGames) {
    write(write(table_for({"Ana", "Luis", "Eva"}, pad), "P", 40), "G", 80);
    const Json last = write(write(write(table_for({"LUIS", "ana"}, pad), "G", 50), "F", 30), "G", 80);
    write(table_for({"Ana", "Eva"}, pad), "G", 50);
    const Json standings = ana.call("generala/standings")["standings"];
    EXPECT_EQ(standings[0],
              Json::parse(R"x({"name": "LUIS", "games": 2, "won": 2, "average": 80.0, "tied": 0, "best": 80,
        "generalas": 3, "place": 1, "withdrawn": 0,
        "rivals": [{"name": "ana", "ahead": 2, "behind": 0, "level": 0, "text": "ana (2 a 0)"},
                   {"name": "Eva", "ahead": 1, "behind": 0, "level": 0, "text": "Eva (1 a 0)"}]})x"));
    EXPECT_EQ(standings[1]["average"], 35.0);
    EXPECT_EQ(standings[2]["games"], 1);
    EXPECT_THAT(last["result"], HasSubstr("\n1. LUIS: 80\n2. ana: 30\n¡Gana LUIS"));
}

TEST_F(GeneralaTables, TheExerciseOnShowCanBeAskedForAgainButIsAnsweredOnce) {
    const auto again = [&] { return ana.call("generala/exercise", {{"again", true}}); };
    Json first = again();
    EXPECT_TRUE(first.at("result").is_null());
    EXPECT_EQ(again(), first);
    first["result"] = ana.call("generala/answer");
    first["result"].erase("status");
    EXPECT_EQ(first["result"]["done"], true);
    EXPECT_EQ(again(), first);
    EXPECT_EQ(ana.call("generala/answer")["error"], "web.no_exercise");
    EXPECT_TRUE(ana.call("generala/exercise").at("result").is_null());
}

TEST_F(GeneralaTables, TheSheetOfAFinishedGameCatchesUpAfterARestart) {
    make_folder(home.path() / "jugadas.csv");
    const Json state = write(table_for({"Ana", "Luis"}, {{"real_dice", true}}), "G", 80);
    ASSERT_TRUE(state.at("ending").is_string());
    home.restart();
    std::filesystem::remove(home.path() / "jugadas.csv");
    home.wait(1);
    EXPECT_THAT(home.read("jugadas.csv"), ::testing::HasSubstr("\nG,80,\n"));
}

}  // namespace
}  // namespace sobremesa::testing
