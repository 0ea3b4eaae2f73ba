// `conecta4 match` and `versus`, as a teacher and a student run them.
#include <csignal>

#include "cli/program.hpp"
#include "support/waiting.hpp"

namespace sobremesa::testing {
namespace {

class Match : public ProgramTest {};

TEST_F(Match, PlaysEachOpeningFromBothSidesAndASeedRepeatsIt) {
    const std::string command = "conecta4 match --size 7x6 --games 4 --time 1 --seed 5 --json level:5 random level:2";
    const Json match = run(command + " --threads 3").json();
    EXPECT_EQ(run(command + " --threads 1").json(), match);
    const Json& games = match["games"];
    ASSERT_EQ(games.size(), 12U);
    EXPECT_EQ(games[0]["first"], games[3]["second"]);
    const auto opening = [&](int game) { return games[game]["moves"].get<std::string>().substr(0, 3); };
    EXPECT_EQ(opening(0), opening(3));
    EXPECT_NE(opening(0), opening(6));
    for (const Json& player : match["players"]) {
        double points = 0;
        for (const Json& game : games) {
            if (game["first"] == player["name"]) points += game["result"].get<double>();
            if (game["second"] == player["name"]) points += 1 - game["result"].get<double>();
        }
        EXPECT_EQ(points, player["won"].get<int>() + player["drawn"].get<int>() / 2.0);
    }
    EXPECT_EQ(match["players"][1]["name"], "random");
    EXPECT_GT(match["players"][0]["elo"], match["players"][1]["elo"]);
}

TEST_F(Match, ARatingIsAPlayerOfConnect4AndAStrengthOfMove) {
    const Json match = run("conecta4 match --size 7x6 --games 10 --seed 1 --json rating:0 rating:0900").json();
    EXPECT_EQ(match["players"][1]["name"], "rating:900");
    EXPECT_GE(match["players"][1]["won"], 9);
    EXPECT_EQ(run("conecta4 move --size 7x6 --rating 900", "01010\n").out, "0\n");
    EXPECT_THAT(run("conecta4 move --size 7x6 --rating 0 --seed 1", "01010\n01010\n01010\n").out,
                ::testing::Ne("0\n0\n0\n"));
    for (const char* wrong :
         {"conecta4 match rating:-1 random", "conecta4 match rating: random", "generala match rating:800 random",
          "conecta4 move --rating -1", "conecta4 move --rating 800 --level 2"})
        EXPECT_EQ(run(wrong).status, 2) << wrong;
}

TEST_F(Match, ACheckpointTakesMoreGamesAndLateEntrants) {
    const std::string command = "conecta4 match --size 7x6 --json level:1 level:2 ";
    run(command + "--games 2 --seed 3 --checkpoint games");
    const Ended resumed = run(command + "random --games 4 --checkpoint games");
    EXPECT_THAT(resumed.err, HasSubstr("2 de las 12"));
    EXPECT_EQ(resumed.out, run(command + "random --games 4 --seed 3").out);

    const std::string kept = read("games");
    EXPECT_THAT(run(command + "--time 7 --checkpoint games").err, HasSubstr("--time 100"));
    EXPECT_EQ(read("games"), kept);
    // Any change to it is damage, even one that leaves sound games.
    for (const auto& [from, to] : {std::pair{"level:1", "level:4"}, {"\"seed\":3", "\"seed\":4"}, {"checksum", "x"}}) {
        write("games", std::string(kept).replace(kept.find(from), std::string_view(from).size(), to));
        EXPECT_THAT(run(command + "--checkpoint games").err, HasSubstr("dañado")) << from;
    }
    write("notes", "not a match");
    EXPECT_EQ(run(command + "--checkpoint notes").status, 1);
    EXPECT_EQ(read("notes"), "not a match");
}

TEST_F(Match, GivesATableOrCsvAndReportsAndAPage) {
    const std::string command = "conecta4 match --size 4x4 --games 2 --time 1 --seed 1 random level:3 --lang en ";
    EXPECT_THAT(run(command + "--reports r --html r/match.html").out,
                ::testing::ContainsRegex("Player +Elo.*1 +level:3.*2 +random"));
    EXPECT_THAT(list_folder(path() / "r"), ElementsAre("level-3.txt", "match.html", "random.txt"));
    EXPECT_THAT(read("r/random.txt"), HasSubstr("against level 5"));
    EXPECT_THAT(run(command + "--csv").out,
                ::testing::StartsWith("name,won,drawn,lost,forfeits,elo,elo_error\nlevel:3,"));
    EXPECT_EQ(run("conecta4 match --size 1x1 random random --json").json()["players"][1]["drawn"], 10);
    for (const char* wrong : {"random", "random level:0", "random random --games 0", "random random --opening 100",
                              "random random --gmes 2"}) {
        EXPECT_EQ(run(std::string("conecta4 match ") + wrong).status, 2) << wrong;
    }
}

TEST_F(Match, MoveTakesTheSizeThatAMatchGives) {
    EXPECT_EQ(run("conecta4 move", "-\n", {{"SOBREMESA_SIZE=1x4"}}).out, "0\n");
    EXPECT_EQ(run("conecta4 move --size 2x1", "0\n", {{"SOBREMESA_SIZE=1x4"}}).out, "1\n");
}

TEST_F(Match, APersonPlaysAndNothingIsStored) {
    const Ended ended = run("conecta4 versus random --size 1x4 --lang en", "5\n0\nundo\n0\n0\n");
    EXPECT_EQ(occurrences(ended.out, "random plays in column 0."), 3);
    EXPECT_THAT(ended.out, HasSubstr("--moves 0000"));
    EXPECT_THAT(list_folder(path()), ElementsAre());
}

/// Tests whose bots are shell scripts.
class ShellMatch : public ProgramTest {
public:
    /// Starts a match whose bot has cut a program loose, or not, and waits until that holds the lock "held".
    [[nodiscard]] std::unique_ptr<Program> start_with(const std::string& prefix) const {
        write("bot", "[ -e rehearsed ] || { touch rehearsed; read line; echo 0; exit; }\n" + prefix +
                         " flock held sh -c 'echo >ready; sleep 60' & sleep 60");
        auto program = std::make_unique<Program>(
            path(), "conecta4 match sh~bot random --unconfined --games 1 --startup 60000 --checkpoint games");
        EXPECT_TRUE(wait_until([&] { return is_there(path() / "ready"); }));
        return program;
    }
};

TEST_F(ShellMatch, GoesOnPastProgramsThatFail) {
    const Ended ended =
        run("conecta4 match --games 6 --time 1 --margin 20 --startup 100 --threads 1 --json --lang en sleep~60 random");
    EXPECT_EQ(ended.json()["players"][0]["forfeits"], 6);
    EXPECT_EQ(ended.json()["games"][0]["forfeit"], "no-answer");
    EXPECT_THAT(ended.json()["games"][0]["message"].dump(), HasSubstr("121 ms"));
    EXPECT_EQ(ended.json()["players"][1]["won"], 6);
    EXPECT_THAT(run("conecta4 match --games 1 no-such-program random").out, HasSubstr("not found"));
}

TEST_F(ShellMatch, CtrlCEndsEvenWhatWasCutLooseAndBlamesNobody) {
    const auto program = start_with("setsid");
    program->signal(SIGINT);
    EXPECT_EQ(program->finish().status, 130);
    EXPECT_NO_THROW(FileLock(path() / "held"));
    EXPECT_EQ(Json::parse(read("games"))["games"], Json::array());
}

TEST_F(ShellMatch, ProgramsDieWithAMatchThatIsKilled) {
    start_with("")->signal(SIGKILL);
    EXPECT_NO_THROW(FileLock(path() / "held"));
}

}  // namespace
}  // namespace sobremesa::testing
