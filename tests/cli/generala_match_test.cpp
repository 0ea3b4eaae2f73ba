// `generala match`, as a teacher runs it.
#include "cli/program.hpp"
#include "support/project_files.hpp"

namespace sobremesa::testing {
namespace {

class GeneralaMatch : public ProgramTest {};

TEST_F(GeneralaMatch, TellsLevelsThreeAndFourApartInAHundredGames) {
    const Json players = run("generala match level:3 level:4 --seed 1 --json").json()["players"];
    const auto bound = [&](int player, int sign) {
        return players[player]["loss"].get<double>() + sign * players[player]["loss_error"].get<double>();
    };
    EXPECT_GT(bound(0, -1), bound(1, 1));
    EXPECT_EQ(players[0]["won"].get<int>() + players[0]["drawn"].get<int>() + players[1]["won"].get<int>(), 100);
}

TEST_F(GeneralaMatch, GivesEverybodyTheSameDice) {
    const std::string command = "generala match level:2 level:5 level:2 --games 2 --seed 1 ";
    const Json players = run(command + "--json").json()["players"];
    EXPECT_GT(players[0]["loss"], 0);
    EXPECT_EQ(players[1]["loss"], 0);
    for (const char* field : {"loss", "won", "lost"}) EXPECT_EQ(players[0][field], players[2][field]) << field;
    EXPECT_THAT(run(command + "--csv").out,
                ::testing::StartsWith("name,won,drawn,lost,forfeits,loss,loss_error\nlevel:5,"));
    for (const char* wrong : {"random", "random level:6", "random random --rules X=1", "random random --games 0"})
        EXPECT_EQ(run(std::string("generala match ") + wrong).status, 2) << wrong;
}

TEST_F(GeneralaMatch, GoesOnFromACheckpointToTheSameResults) {
    const std::string whole = "generala match level:1 level:2 random --games 2 --lang en --json ";
    ASSERT_EQ(run("generala match level:1 level:2 --games 2 --seed 5 --checkpoint kept.json").status, 0);
    const auto resumed = run(whole + "--checkpoint kept.json --reports resumed --html resumed.html");
    EXPECT_THAT(resumed.err, HasSubstr("2 of the 6"));
    EXPECT_EQ(resumed.out, run(whole + "--seed 5 --reports fresh --html fresh.html").out);
    EXPECT_EQ(read("resumed.html"), read("fresh.html"));
    EXPECT_EQ(read("resumed/random.txt"), read("fresh/random.txt"));

    EXPECT_THAT(run(whole + "--checkpoint kept.json --doble").err, HasSubstr("--rules"));
    EXPECT_EQ(run("conecta4 match level:1 level:2 --checkpoint kept.json").status, 1);
    std::string damaged = read("kept.json");
    damaged[damaged.find("keep")] = 'K';
    write("kept.json", damaged);
    EXPECT_THAT(run(whole + "--checkpoint kept.json").err, HasSubstr("damaged"));
}

/// Tests whose bots are confined.
class GeneralaClass : public ProgramTest {};

TEST_F(GeneralaClass, GradesTheStarterBotAndThoseThatFail) {
    make_folder(path() / "class");
    write("class/starter.py", read_file(project_file("examples/bots/generala.py"), 1 << 20).value());
    write("class/stands.py",
          "while True:\n    d, n, rows = input().split()[:3]\n"
          "    print('keep ' + d if n < '3' else 'score ' + rows.split(',')[0])");
    write("class/stuck.py", "while True: input(); print('score G')");
    write("class/wrong.py", "syntax error");
    const std::string command = "generala match class --margin 30000 --seed 1 --lang en ";
    const Json players = run(command + "level:4 --games 2 --json --reports reports").json()["players"];
    EXPECT_EQ(players[0]["forfeits"], 0);
    EXPECT_EQ(players[1]["forfeits"], 0);
    EXPECT_GT(players[0]["loss"], players[1]["loss"]);
    EXPECT_GT(players[1]["loss"], players[4]["loss"]);
    EXPECT_EQ(players[3]["won"], 0);
    EXPECT_EQ(players[3]["loss"], 1);
    EXPECT_THAT(read("reports/stands.txt"),
                ::testing::ContainsRegex("level 4 gives away.*better to roll again.*With \"keep"));
    EXPECT_THAT(read("reports/stuck.txt"), HasSubstr("answered \"score G\", but that row is not open"));
    EXPECT_THAT(run(command + "--check --doble").out,
                ::testing::ContainsRegex("starter.py. is ready.*stuck.py. plays, but.*wrong.py. cannot play"));
}

}  // namespace
}  // namespace sobremesa::testing
