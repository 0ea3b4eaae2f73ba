// Levels, words and the coach of Conecta 4, and its commands without prompts.
#include <csignal>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/program.hpp"
#include "support/project_files.hpp"

namespace sobremesa::testing {
namespace {

class Connect4Play : public ProgramTest {
public:
    /// Ana has the classic board.
    Connect4Play() { write("Ana_configuracion.txt", "7\n6"); }
};

TEST_F(Connect4Play, TheLevelIsRememberedAndLowOnesArePractice) {
    give_tiny_board("Ana");
    connect4("Ana\nNIVEL 2\n");
    const Ended ended = connect4("Ana\n6\n0\n0\n3\n");
    EXPECT_THAT(ended.out, HasSubstr("(nivel 2).\nEs una partida de práctica"));
    EXPECT_THAT(ended.out, HasSubstr("práctica contra el nivel 2\n  Partidas:  1"));
    EXPECT_EQ(read("Ana_resultados.txt"), "<missing>");
    run("conecta4 --level 4", "Ana\n6\n0\n0\n");
    EXPECT_EQ(read("Ana_resultados.txt"), "e,2\n");
}

TEST_F(Connect4Play, HelpMakesAGamePracticeAndIsConfirmedOnce) {
    connect4("Ana\n6\n3\npista\nno\nrendirse\n");
    const Ended helped = connect4("Ana\n6\n3\ndeshacer\nsí\nhint\n3\nundo\nrendirse\n");
    EXPECT_EQ(occurrences(helped.out, "¿Seguro?"), 1);
    EXPECT_EQ(occurrences(helped.out, "Jugada deshecha"), 2);
    EXPECT_THAT(helped.out, HasSubstr("Pista: la columna "));
    EXPECT_EQ(read("Ana_resultados.txt"), "p,1\n");
}

TEST_F(Connect4Play, TheTutorWarnsAndLetsTheMoveBeTakenBack) {
    const Ended ended = connect4("Ana\npareja\n0\n1\n0\n1\n0\ntutor\n6\ns\n0\nmenu\nexportar 1\n");
    EXPECT_THAT(ended.out, HasSubstr("\n010100\n"));
    EXPECT_THAT(ended.out, HasSubstr("la columna 6 deja ganar en la columna 0, en vertical"));
    EXPECT_THAT(run("conecta4 --tutor", "Ana\nsegundo\n").out, HasSubstr("\nTutor: la columna "));
}

TEST_F(Connect4Play, TheTutorIsTurnedOffInAGameOrAtTheMenu) {
    for (const char* how : {"tutor\n", "menu\ntutor\ncontinuar\n"}) {
        const std::string out = connect4("Ana\n2\n4\n5\nnivel 1\ntutor\n6\n2\n" + std::string(how) + "2\n").out;
        const std::string rest = out.substr(out.find("Tutor desactivado."));
        EXPECT_THAT(rest, HasSubstr("El ordenador juega"));
        EXPECT_THAT(rest, Not(HasSubstr("Tutor:")));
    }
}

TEST_F(Connect4Play, MoreAfterAWordThatActsAtOnceMakesItNoWord) {
    const std::string out = connect4("Ana\n6\nrendirse no\nsalir no\n0\n").out;
    EXPECT_THAT(out, HasSubstr("El ordenador juega"));
    EXPECT_EQ(read("Ana_resultados.txt"), "<missing>");
}

TEST_F(Connect4Play, TheMenuOfGamesSaysWhereAnUnfinishedOneIs) {
    connect4("Ana\n6\n0\n");
    EXPECT_THAT(run("", "continuar\n").out, HasSubstr("Para Conecta 4, elige 1"));
}

TEST_F(Connect4Play, AKilledGameIsAnnouncedAndGoesOnAsItWouldHave) {
    const auto last_board = [](const std::string& out) { return out.substr(out.rfind("El ordenador juega")); };
    const std::string uninterrupted = last_board(connect4("Ana\n6\n3\n2\n").out);
    Program program(path(), "conecta4 --seed 1");
    program.send("Ana\n6\n3\n");
    program.expect("El ordenador juega");
    program.signal(SIGKILL);
    program.finish();
    EXPECT_THAT(connect4("Ana\n").err, HasSubstr("2 partidas sin terminar"));
    EXPECT_EQ(run("conecta4 review Ana --game 2").status, 1);  // That would be help in a ranked game.
    EXPECT_EQ(last_board(run("conecta4 --resume", "Ana\n2\n").out), uninterrupted);
}

TEST_F(Connect4Play, AGameCanBeCopiedOutReviewedAndPlayedOn) {
    const Ended ended = connect4(
        "Ana\npareja\n0\n1\n0\n1\n0\n6\n0\nexportar\nretomar 1 5\n0\nmenu\nexportar 2\nhistorial\nrevisar 1\n");
    EXPECT_THAT(ended.out, HasSubstr("\n0101060\n"));
    EXPECT_THAT(ended.out, HasSubstr("\n010100\n"));
    EXPECT_THAT(ended.out, ::testing::ContainsRegex("1 .* 7x6 +pareja +7 +ganada.*\n +2 .* sin terminar"));
    EXPECT_THAT(ended.out, HasSubstr("Los momentos que decidieron la partida"));
    const Json review = run("conecta4 review Ana --json").json();
    EXPECT_EQ(review, run("conecta4 review --moves 0101060 --size 7x6 --json").json());
    EXPECT_EQ(review["moves"][5]["player"], 2);
    EXPECT_EQ(review["moves"][5]["best"], 0);
    EXPECT_EQ(review["moves"][5]["reason"], "deja ganar en la columna 0, en vertical");
}

TEST_F(Connect4Play, APuzzleHasOneSolution) {
    const std::string solved = connect4("Ana\npracticar\npista\n").out;
    const std::string column = solved.substr(solved.find("del rival: ") + 11, 1);
    // An attempt changes its player's rating, and so their next puzzle.
    for (const std::string_view answer : split("0 1 2 3 4 5 6", " ")) {
        write(fmt::format("Nueva{}_configuracion.txt", answer), "7\n6");
        const Ended ended = connect4(fmt::format("Nueva{0}\npracticar\n{0}\n", answer));
        EXPECT_EQ(occurrences(ended.out, "¡Correcto!"), answer == column ? 1 : 0);
    }
}

TEST_F(Connect4Play, MoveWinsBlocksAndGoesOnAfterAnError) {
    const Ended ended = run("connect4 move --size 7x6", "010101\n01010 ignored\n7\n0101010\n0000000\n");
    EXPECT_EQ(ended.out, "0\n0\n7 error\n0101010 error\n0000000 error\n");
    EXPECT_EQ(occurrences(ended.err, "Línea "), 3);
    EXPECT_EQ(ended.status, 1);
    EXPECT_EQ(run("conecta4 move --size 7x6 --one-based --level 5", "727272\n").out, "7\n");
}

TEST_F(Connect4Play, WithoutASeedGamesVary) {
    std::set<std::string> answers;
    for (int attempt = 0; attempt < 12; ++attempt) answers.insert(run("conecta4 move", "-\n45\n4455\n").out);
    EXPECT_GT(answers.size(), 1);
}

TEST_F(Connect4Play, SolveAndAnalyzeGiveExactScores) {
    const Ended ended = run("conecta4 solve --size 6x4 --no-book", "\ufeff- any text\r\n\n010101\n9\n");
    EXPECT_EQ(ended.out, "- -1\n010101 9\n9 error\n");
    EXPECT_THAT(ended.err, HasSubstr("6x4"));
    EXPECT_EQ(run("conecta4 solve --size 4x1 --columns", "1\n").out, "1 0 0 x 0 0\n");
    EXPECT_EQ(run("conecta4 solve --time 20", "-\n").out, "- ?\n");
    EXPECT_EQ(run("conecta4 analyze 010101 --size 4x4 --json").json()["columns"][0],
              (Json{{"column", 0}, {"proved", true}, {"score", 5}}));
    EXPECT_TRUE(run("conecta4 analyze - --time 20 --json").json()["columns"][9].contains("estimate"));
    EXPECT_THAT(run("conecta4 analyze 010101 --size 4x4").out, HasSubstr("Columna 0  gana en 1"));
}

TEST_F(Connect4Play, SolvePrintsLabelledFilesAsTheyAre) {
    const Path file = test_data("connect4/solved/6x5.txt");
    const std::string lines = read_file(file, 1 << 20).value();
    EXPECT_EQ(run("conecta4 solve --size 6x5 --columns", lines).out, lines);
}

}  // namespace
}  // namespace sobremesa::testing
