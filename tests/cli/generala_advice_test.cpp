// Advice and reviews through the built program, under house rules and for more than two players.
#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

class GeneralaAdvising : public ProgramTest {};

TEST_F(GeneralaAdvising, EveryCommandTakesRulesAndNamesAWrongOne) {
    EXPECT_EQ(run("generala score 11345 --roll 1 --rules straight=wild,served=10 --json").json()["E"], 30);
    EXPECT_EQ(run("generala --rules gd=120 score 33333 --doble --json").json()["GD"], 120);
    for (const std::string command : {"", "score 12345", "sheet a.csv", "advise", "solve", "review", "standings"}) {
        const Ended ended = run("generala " + command + " --rules G=60,served=51");
        EXPECT_EQ(ended.status, 2) << command;
        EXPECT_THAT(ended.err, HasSubstr("served lleva un número entero de 0 a 50, no «51»")) << command;
    }
}

TEST_F(GeneralaAdvising, RulesAreTakenByTheNameThatAFamilyGaveThem) {
    EXPECT_EQ(run("generala score 33333 --rules mama").status, 2);
    const auto save = [&](const std::string& points, const std::string& name) {
        run("generala --real-dice", "reglas otras\n\n\n\n" + points + "\n\n\n\n\n\n\n" + name + "\n");
    };
    save("70", "Mamá");
    save("80", "sixty");
    const Json scores = run("generala --rules mama score 33333 --doble --json").json();
    EXPECT_EQ(scores["G"], 70);
    EXPECT_EQ(scores["GD"], 100);
    EXPECT_THAT(run("generala --real-dice --rules MAMÁ", "G 70\n").out, HasSubstr("70 puntos"));
    EXPECT_EQ(run("generala score 33333 --rules sixty --json").json()["G"], 60);
    EXPECT_THAT(run("generala score 33333 --rules papa").err, HasSubstr("No existe la regla «papa»"));
}

TEST_F(GeneralaAdvising, ThreePlayToWinUnlessTheyAimAtPoints) {
    write("three.csv", "jugada,a,b,c\nE,,,\nF,,,\nP,,,\nG,60,,\n1,,,\n2,,,\n3,,,\n4,,,\n5,,,\n6,,,\n");
    const std::string advise = "generala advise --sheet three.csv --rules G=60 --dice 23334";
    EXPECT_EQ(run(advise + " --json --aim points").json()["aim"], "points");
    const Json to_win = run(advise + " --json").json();
    EXPECT_EQ(to_win["aim"], "win");
    EXPECT_EQ(to_win["estimate"], true);
    EXPECT_LT(to_win["value"], 1.0 / 3);
    EXPECT_THAT(run(advise).out, HasSubstr("Probabilidad estimada"));
    EXPECT_GT(run("generala advise --aim points --json").json()["value"], 149);
    EXPECT_THAT(run("generala advise --aim glory").err, HasSubstr("«glory»"));
}

TEST_F(GeneralaAdvising, TheAdviceIsTheHintOfTheSameSheetWhoeverBegan) {
    write("three.csv", "jugada,Ana,Luis,Eva\nE,20,25,0\nF,,30,\n");
    const std::string advice = run("generala advise --sheet three.csv --dice 23334").out;
    EXPECT_THAT(advice, HasSubstr("Juega el jugador 3."));
    EXPECT_THAT(run("generala --real-dice", "cargar three.csv\n23334\npista\n").out,
                HasSubstr(advice.substr(advice.find("Las mejores"))));
}

TEST_F(GeneralaAdvising, ColumnsOutOfOrderNeedThePlayer) {
    write("four.csv", "jugada,A,B,C,D\nE,20,,25,\n");
    EXPECT_THAT(run("generala advise --sheet four.csv").err, HasSubstr("2, 4. Di a cuál con --player"));
    EXPECT_EQ(run("generala advise --sheet four.csv --player 4 --json").json()["player"], 4);
    EXPECT_EQ(run("generala advise --sheet four.csv --player 3").status, 1);
    const std::string line = R"({"sheet":{"E":[20,0,25,0]},"player":2})";
    EXPECT_EQ(run("generala advise --batch --zeros-open", line + '\n').json()["value"],
              run("generala advise --sheet four.csv --player 2 --json").json()["value"]);
}

TEST_F(GeneralaAdvising, ALineOfABatchHasItsOwnRulesAndAnyNumberOfPlayers) {
    Json line{{"rules", "G=60,real=never"}, {"player", 1}, {"dice", "22222"}, {"roll", 1}};
    for (const char* row : {"E", "F", "P", "1", "2", "3", "4", "5", "6"}) line["sheet"][row] = {0, 0, 0};
    line["sheet"]["G"] = {nullptr, 90, 90};
    const Json answer = run("generala advise --batch", line.dump() + "\n").json();
    EXPECT_EQ(answer["options"][0]["points"], 90);
    EXPECT_NEAR(answer["value"].get<double>(), 1.0 / 3, 1e-6);
    EXPECT_FALSE(answer.contains("estimate"));
    EXPECT_THAT(run("generala advise --batch", "{\"rules\":\"Q=1\"}\n").json()["error"], HasSubstr("«Q»"));
}

TEST_F(GeneralaAdvising, AGameOfThreeIsReviewedWithLuckAndSkill) {
    run("generala --seed 3 --rules P=80 --players A,B,C --computer 5", "G\nE\nF\nP\nrendirse\n");
    const Json review = run("generala review --json").json();
    ASSERT_EQ(review["players"].size(), 3);
    EXPECT_GT(review["players"][1]["loss"], 0);
    EXPECT_EQ(review["players"][2]["loss"], 0);
    EXPECT_EQ(review["players"][0]["result"], 0);
    EXPECT_EQ(review["estimate"], true);
    EXPECT_THAT(run("generala review").out, HasSubstr("son estimadas hasta la ronda 2"));
}

}  // namespace
}  // namespace sobremesa::testing
