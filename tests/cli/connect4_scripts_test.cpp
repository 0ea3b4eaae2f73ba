// The Conecta 4 commands that scripts use: `solve` with its limits, `positions`, `read`, and CSV for Excel.
#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

class Connect4Scripts : public ProgramTest {};

TEST_F(Connect4Scripts, SolveAnswersInJsonAndGoesOnAfterABadLine) {
    const Ended ended = run("conecta4 solve --size 7x6 --json --lang en", "3342\n9\n");
    EXPECT_EQ(ended.status, 1);
    EXPECT_THAT(ended.out, ::testing::StartsWith(R"({"moves":"3342","score":-2,"lower":-2,"upper":-2,"nodes":)"));
    EXPECT_THAT(ended.out, HasSubstr(R"({"moves":"9","error":"Move 1 is in column 9)"));
}

TEST_F(Connect4Scripts, ALimitOnNodesLeavesTheBounds) {
    const Json answer = run("conecta4 solve --nodes 5000 --json --threads 1", "45\n").json();
    EXPECT_TRUE(answer["score"].is_null());
    EXPECT_LT(answer["lower"], answer["upper"]);
    EXPECT_EQ(answer["nodes"], 5000);
    const Ended text = run("conecta4 solve --nodes 5000 --threads 1", "45\n");
    EXPECT_EQ(text.out, "45 ?\n");
    EXPECT_THAT(text.err, HasSubstr("entre " + answer["lower"].dump() + " y " + answer["upper"].dump()));
}

TEST_F(Connect4Scripts, SolveProvesOnlyTheOutcome) {
    EXPECT_EQ(run("conecta4 solve --size 7x6 --outcome", "-\n3\n2\n").out, "- win\n3 loss\n2 draw\n");
    EXPECT_EQ(run("conecta4 solve --size 7x6 --outcome --columns", "-\n").out,
              "- win loss loss draw win draw loss loss\n");
    EXPECT_EQ(run("conecta4 solve --size 7x6 --outcome --json", "3\n").json()["outcome"], "loss");
}

TEST_F(Connect4Scripts, SpacedMovesAreTheWholeGameOrAnError) {
    const Ended spaced = run("conecta4 solve --size 7x6", "3 3 4 2\n33 42\n3 3 4 2 -2\n3342 5\n3342 a remark\n");
    EXPECT_EQ(spaced.out, "3342 -2\n3342 -2\n3342 -2\n3342 -2\n3342 -2\n");
    EXPECT_EQ(spaced.status, 0);
    EXPECT_EQ(run("conecta4 move --size 7x6", "0 1 0 1 0 1\n").out, "0\n");
    const Ended unclear = run("conecta4 solve --size 7x6", "3 3\n2 0 0 3\n33 4 2\n3,3,4,2\n");
    EXPECT_EQ(unclear.out, "33 error\n2003 error\n3342 error\n3,3,4,2 error\n");
    EXPECT_THAT(unclear.err, HasSubstr("puede ser 33, o solo 3"));
    EXPECT_EQ(run("conecta4 move", "3 3\n").status, 1);
}

TEST_F(Connect4Scripts, WhatSolvePrintsPipesBackIn) {
    for (const std::string size : {"4x5", "7x6"}) {
        const std::string solve = "conecta4 solve --size " + size;
        const std::string games = "-\n0\n1\n2\n3\n2\n00\n33\n12\n";
        const std::string scores = run(solve, games).out;
        for (const char* form : {"", " --columns", " --stats", " --outcome", " --columns --stats"})
            EXPECT_EQ(run(solve, run(solve + form, games).out).out, scores) << size << form;
    }
}

TEST_F(Connect4Scripts, ACheckpointCarriesASolveThroughRunsThatAreEachTooShort) {
    const std::string solve = "conecta4 solve --size 6x6 --threads 1 --json";
    const Json whole = run(solve, "-\n").json();
    const std::string part =
        solve + " --checkpoint proofs --nodes " + std::to_string(whole["nodes"].get<int>() * 2 / 3);
    EXPECT_TRUE(run(part, "-\n").json()["score"].is_null());
    EXPECT_EQ(run(part, "-\n").json()["score"], whole["score"]);
    EXPECT_EQ(run(part, "-\n").json()["nodes"], 0);

    EXPECT_THAT(run("conecta4 solve --checkpoint proofs", "-\n").err, HasSubstr("6x6"));
    std::string damaged = read("proofs");
    damaged[damaged.size() - 5] ^= 1;
    write("proofs", damaged);
    EXPECT_EQ(run(part, "-\n").status, 1);
    EXPECT_EQ(read("proofs"), damaged);
}

TEST_F(Connect4Scripts, SolveTakesNoMovesForARemark) {
    const Ended ended = run("conecta4 solve --size 7x6", "3 (X) 3 (O) 4 (X)\n");
    EXPECT_EQ(ended.out, "334 error\n");
    EXPECT_EQ(ended.status, 1);
}

TEST_F(Connect4Scripts, PositionsListsOrSamples) {
    EXPECT_EQ(occurrences(run("conecta4 positions --size 7x6 --discs 4 --all").out, "\n"), 1120);
    EXPECT_EQ(run("conecta4 positions --discs 0 --all").out, "-\n");
    const std::string sample = run("conecta4 positions --size 7x6 --discs 30 --count 20 --seed 1").out;
    EXPECT_EQ(sample.size(), 20U * 31);
    EXPECT_EQ(run("conecta4 positions --size 7x6 --discs 30 --count 20 --seed 1").out, sample);
    EXPECT_EQ(run("conecta4 solve --size 7x6", sample).status, 0);
    EXPECT_THAT(run("conecta4 positions --size 7x6 --discs 2 --count 50").err, HasSubstr("49"));
    for (const char* wrong : {"--discs 3", "--all", "--discs 101 --all", "--discs 3 --all --count 2"}) {
        EXPECT_EQ(run(std::string("conecta4 positions ") + wrong).status, 2) << wrong;
    }
}

TEST_F(Connect4Scripts, ReadTakesBackTheBoardThatTheProgramDraws) {
    const std::string drawn = run("conecta4 analyze 3342 --size 7x6 --time 1").out;
    write("board.txt", drawn.substr(0, drawn.find("6|") + 3));
    const Ended ended = run("conecta4 read board.txt");
    EXPECT_EQ(ended.out, "3342\n");
    EXPECT_THAT(ended.err, HasSubstr("7x6"));

    const Ended mixed = run("conecta4 read --json", "....\n....\n.X..\n....\n\n....\n....\n....\n.X..\n");
    EXPECT_EQ(mixed.out, R"({"moves":"1","size":"4x4","rival_begins":false,"line":6})"
                         "\n");
    EXPECT_THAT(mixed.err, HasSubstr("Línea 1: Hay una ficha flotando"));
    EXPECT_EQ(mixed.status, 1);
    EXPECT_EQ(run("conecta4 read none.txt").status, 1);
}

TEST_F(Connect4Scripts, ReadNamesTheReadingsAndTheFlagsThatChoose) {
    const std::string board = "....\n....\n....\nAB..\n";
    const Ended asked = run("conecta4 read --lang en", board);
    EXPECT_EQ(asked.status, 1);
    EXPECT_EQ(asked.out, "");
    EXPECT_THAT(asked.err, HasSubstr("Line 1: It is ambiguous"));
    EXPECT_THAT(asked.err, HasSubstr("--as first=B gives 10: with B beginning"));
    EXPECT_EQ(run("conecta4 read --as first=B", board).out, "10\n");
    EXPECT_THAT(run("conecta4 read", "...\n.X.\n").err, HasSubstr("--size 3x2 da 1"));
    EXPECT_EQ(run("conecta4 read --as sideways", board).status, 2);
}

TEST_F(Connect4Scripts, TheRankingOpensInASpanishExcel) {
    write("Iñaki_resultados.txt", "g,5\np,6\np,6\n");
    EXPECT_EQ(run("conecta4 top --csv --excel").out,
              "\xEF\xBB\xBFnick;games;won;lost;drawn;average_moves;score\r\nIñaki;3;1;2;0;5,66667;-0,333333\r\n");
}

}  // namespace
}  // namespace sobremesa::testing
