// The four files of the Conecta 4 brief, through the built program: nicks, edits by hand, damage and crowds.
#include <deque>

#include "base/text.hpp"
#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

constexpr std::string_view tiny_game = "\n6\n0\n0\n";

class Connect4Files : public ProgramTest {
public:
    /// The nicks in the order of `top`.
    [[nodiscard]] std::vector<std::string> top(const std::string& flags = "") const {
        std::vector<std::string> nicks;
        for (const Json& player : run("conecta4 top --json " + flags).json()) nicks.push_back(player["nick"]);
        return nicks;
    }
};

TEST_F(Connect4Files, ANewPlayerHasATenByTenBoardAndNothingToShow) {
    const Ended ended = connect4("Ana\n1\n3\n4\n5\n0\n");
    EXPECT_EQ(read("Ana_configuracion.txt"), "10\n10\n");
    EXPECT_THAT(ended.out, HasSubstr("10 filas y 10 columnas"));
    EXPECT_EQ(occurrences(ended.out, "odavía"), 3);
    EXPECT_EQ(run("conecta4 stats Ana --json").out,
              R"({"nick":"Ana","games":0,"won":0,"lost":0,"drawn":0,"average_moves":null,"score":null})"
              "\n");
}

TEST_F(Connect4Files, ABadSizeLeavesTheOldOne) {
    const Ended ended = connect4("Ana\n2\n1\n4\n2\n0\n2\n11\n2\n5\n11\n2\n3\n3\n");
    EXPECT_EQ(occurrences(ended.out, "se queda como estaba"), 4);
    EXPECT_EQ(read("Ana_configuracion.txt"), "4\n1\n");
}

TEST_F(Connect4Files, AReplayUsesItsOwnBoard) {
    give_tiny_board("Ana");
    connect4("Ana" + std::string(tiny_game) + "2\n6\n7\n");
    write("Eva_configuración.txt", "5\r\n4");
    write("Eva_ultimapartida.dat", "X,0\nO,1\nX,0\nO,1\nX,0\nO,1\nX,0\n");
    connect4("Eva\n2\n6\n7\n");
    EXPECT_EQ(occurrences(connect4("Ana\n4\n\n\n\n\n").out, "\n+-+\n|0|\nPulsa"), 4);
    EXPECT_EQ(occurrences(connect4("Eva\n4\n\n\n\n\n\n\n\n").out, "\n|0|1|2|3|4|\nPulsa"), 7);
    EXPECT_EQ(read("Eva_configuración.txt"), "7\n6\n");
}

TEST_F(Connect4Files, OddNicksStayWhole) {
    std::string longest;
    for (int count = 0; count < 32; ++count) longest += "𝄞";
    for (const std::string& nick :
         std::vector<std::string>{"María José", "Iñaki", "李", "a,b", "=1+1", "ayuda", longest}) {
        connect4(nick + "\n2\n4\n1" + std::string(tiny_game));
        EXPECT_EQ(read(nick + "_resultados.txt"), "e,2\n");
    }
    EXPECT_EQ(read("ranking.txt"),
              "'=1+1,0,2\n\"a,b\",0,2\nayuda,0,2\nIñaki,0,2\nMaría José,0,2\n李,0,2\n" + longest + ",0,2\n");
    EXPECT_THAT(run("conecta4 top --csv").out, HasSubstr("\n'=1+1,1,0,0,1,2,0\n\"a,b\",1,"));
}

TEST_F(Connect4Files, CaseAndUnicodeFormDoNotMakeAnotherPlayer) {
    give_tiny_board("María");
    for (const char* nick : {"María", "maría", "MARI\u0301A"}) connect4(nick + std::string(tiny_game));
    EXPECT_EQ(read("María_resultados.txt"), "e,2\ne,2\ne,2\n");
    EXPECT_THAT(top(), ElementsAre("María"));
}

TEST_F(Connect4Files, ANickThatCannotNameAFileWritesNothing) {
    const std::string refused =
        "\n  \n../x\na\\b\na:b\na*\n\"a\"\n<a>\na|b\n¿a?\na\tb\n\x1b[31m\n\xff\ncon.txt\n\u200d\n" +
        std::string(33, 'a') + '\n';
    const Ended ended = connect4(refused);
    EXPECT_EQ(occurrences(ended.out, nick_prompt), 17);
    EXPECT_EQ(occurrences(ended.out, "\n"), 17 + 16);
    EXPECT_THAT(list_folder(path()), ::testing::IsEmpty());
}

TEST_F(Connect4Files, ResultsEditedByHandReadLikeCleanOnes) {
    using namespace std::string_literals;
    for (const std::string& bytes : {"g,5\r\np,8\r\n"s, "\ufeffg,5\np,8"s, "\n G ; 5 \n\n\tP,8,\n"s,
                                     "\"g\",\"5.0\"\rp\t8\r"s, "\xff\xfeg\0,\0005\0\r\0\n\0p\0,\0008\0"s}) {
        give_tiny_board("Ana");
        write("Ana_resultados.txt", bytes);
        connect4("Ana" + std::string(tiny_game));
        const Ended stats = run("conecta4 stats ana --json");
        EXPECT_EQ(stats.out, R"({"nick":"Ana","games":3,"won":1,"lost":1,"drawn":1,"average_moves":5.0,"score":0.0})"
                             "\n")
            << bytes;
        EXPECT_EQ(stats.err, "");
    }
}

TEST_F(Connect4Files, ConfigurationsEditedByHandReadLikeCleanOnes) {
    using namespace std::string_literals;
    for (const std::string& bytes : {"7\r\n6\r\n"s, "\ufeff 7 \n\n6"s, "7;6"s, "7X6"s, "\xff\xfe\x37\0\n\0\x36\0"s}) {
        write("Ana_configuracion.txt", bytes);
        EXPECT_THAT(connect4("Ana\n1\n").out, HasSubstr("6 filas y 7 columnas")) << bytes;
    }
}

TEST_F(Connect4Files, ADamagedConfigurationGivesNoBoardUntilOneIsChosen) {
    give_tiny_board("Ana");
    connect4("Ana" + std::string(tiny_game));
    for (const char* bytes : {"", "7", "7\n6\n5", "12\n6", "7\nseis\n"}) {
        write("Ana_configuracion.txt", bytes);
        const Ended ended = connect4("Ana\n1\n6\npareja\nproblemas\n3\nexportar\n");
        EXPECT_EQ(occurrences(ended.err, "Ana_configuracion.txt"), 4) << bytes;
        EXPECT_THAT(ended.out, Not(::testing::AnyOf(HasSubstr("10 filas"), HasSubstr(column_prompt))));
        EXPECT_THAT(ended.out, ::testing::AllOf(HasSubstr("100% (1)"), HasSubstr("\n0000\n")));
        EXPECT_EQ(read("Ana_configuracion.txt"), bytes);
    }
    EXPECT_THAT(connect4("Ana\n2\n4\n5\n6\n").out, HasSubstr("\n|0|1|2|3|4|\n"));
    EXPECT_THAT(backups(), ElementsAre("7\nseis\n"));
}

TEST_F(Connect4Files, TwoConfigurationsOfOnePlayerMustAgree) {
    write("Ana_configuracion.txt", "10\n10\n");
    write("Ana_configuración.txt", "7\n6\n");
    const Ended ended = connect4("Ana\n1\n2\n4\n5\n");
    EXPECT_THAT(ended.err, HasSubstr("tamaños distintos"));
    EXPECT_THAT(ended.out, ::testing::AllOf(Not(HasSubstr("10 filas")), HasSubstr("4 filas y 5 columnas")));
    EXPECT_EQ(read("Ana_configuracion.txt") + read("Ana_configuración.txt"), "5\n4\n5\n4\n");
}

TEST_F(Connect4Files, AnUnreadableLineIsReportedAndKept) {
    give_tiny_board("Ana");
    write("Ana_resultados.txt", "g,4\ngané\ng,-3\np,6");
    const Ended ended = connect4("Ana" + std::string(tiny_game));
    EXPECT_THAT(ended.err, HasSubstr("Ana_resultados.txt, línea 2"));
    EXPECT_THAT(ended.err, HasSubstr("Ana_resultados.txt, línea 3"));
    EXPECT_EQ(read("Ana_resultados.txt"), "g,4\ngané\ng,-3\np,6\ne,2\n");
    EXPECT_EQ(read("ranking.txt"), "Ana,0,4\n");
    EXPECT_EQ(occurrences(connect4("Ana\n3\n5\n").out, "Las cifras de Ana están incompletas"), 2);
    EXPECT_EQ(run("conecta4 stats Ana --json").json()["incomplete"], true);
    EXPECT_EQ(run("conecta4 top --json").json()[0]["incomplete"], true);
}

TEST_F(Connect4Files, DeletedResultsStayDeletedAndNamesakesAreSummed) {
    give_tiny_board("Ana");
    connect4("Ana" + std::string(tiny_game));
    remove_file(path() / "Ana_resultados.txt");
    write("Luis_resultados.txt", "g,4\n");
    write("luis_resultados.txt", "g,4\np,6\n");
    EXPECT_THAT(connect4("Ana\n5\n").err, HasSubstr("se suman"));
    EXPECT_EQ(read("ranking.txt"), "Luis,0.333333,4.66667\n");
    EXPECT_EQ(read("Ana_resultados.txt"), "<missing>");
}

TEST_F(Connect4Files, OtherPeoplesFilesAreSafe) {
    write("ranking.txt", "Liga de pádel\n");
    write("informe_resultados.txt", "Ventas del trimestre\nP 12\nTotal 30\n");
    give_tiny_board("Ana");
    EXPECT_THAT(connect4("Ana" + std::string(tiny_game) + "6\n0\n0\n").err, Not(HasSubstr("informe")));
    EXPECT_EQ(read("ranking.txt"), "Ana,0,2\n");
    EXPECT_THAT(backups(), ElementsAre("Liga de pádel\n"));
}

TEST_F(Connect4Files, ADamagedLastGameGetsAMessageAndTheMenuGoesOn) {
    give_tiny_board("Ana");
    connect4("Ana" + std::string(tiny_game));
    for (const std::string& bytes :
         std::vector<std::string>{read("Ana_ultimapartida.dat").substr(0, 11), "X,0\nO,", "X,99\n"}) {
        write("Ana_ultimapartida.dat", bytes);
        const Ended ended = connect4("Ana\n4\n0\n");
        EXPECT_THAT(ended.err, HasSubstr("Ana_ultimapartida.dat está cortado o dañado"));
        EXPECT_EQ(occurrences(ended.out, option_prompt), 2);
    }
}

TEST_F(Connect4Files, TheEleventhMovesUpWhenTheTenthDrops) {
    for (int index = 0; index < 9; ++index) write("j" + std::to_string(index) + "_resultados.txt", "g,4\n");
    write("Ana_resultados.txt", "g,4\ng,4\np,4\n");
    write("Eva_resultados.txt", "g,4\ng,4\ng,4\ng,4\np,4\np,5\n");
    give_tiny_board("Ana");
    EXPECT_EQ(top().back(), "Ana");
    connect4("Ana" + std::string(tiny_game));
    EXPECT_EQ(lines_of(read("ranking.txt")).size(), 10);
    EXPECT_THAT(read("ranking.txt"), ::testing::EndsWith("j8,1,4\nEva,0.333333,4.16667\n"));
    EXPECT_EQ(top("--all").back(), "Ana");
}

TEST_F(Connect4Files, ThirtyCopiesFinishAtOnce) {
    std::deque<Program> copies;
    for (int index = 0; index < 30; ++index) {
        const std::string nick = "j" + std::to_string(index % 12);
        give_tiny_board(nick);
        copies.emplace_back(path(), "conecta4").send(nick + "\n6\n0\n");
    }
    for (Program& copy : copies) copy.expect("|O|");
    for (const Program& copy : copies) copy.send("0\n");
    for (Program& copy : copies) EXPECT_EQ(copy.finish().status, 0);
    std::string ranking;
    for (const Json& player : run("conecta4 top --all --json").json()) {
        const std::string nick = player["nick"];
        EXPECT_EQ(player["games"], std::stoi(nick.substr(1)) < 6 ? 3 : 2) << nick;
        if (nick < "j8") ranking += nick + ",0,2\n";
    }
    EXPECT_EQ(occurrences(ranking, "\n"), 10);
    EXPECT_EQ(read("ranking.txt"), ranking);
}

TEST_F(Connect4Files, AFolderThatCannotBeWrittenIsReportedBeforeTheGame) {
    write("Ana_resultados.txt", "g,4\n");
    std::filesystem::permissions(path(), std::filesystem::perms{0555});
    const Ended ended = run("conecta4", "Ana\n6\n3\n", {.unprivileged = true});
    EXPECT_THAT(ended.err, HasSubstr("no hay permiso"));
    EXPECT_THAT(ended.out, Not(HasSubstr(column_prompt)));
    EXPECT_THAT(ended.out, HasSubstr("100% (1)"));
    EXPECT_THAT(run("generala", "", {.unprivileged = true}).err, HasSubstr("no hay permiso"));
}

TEST_F(Connect4Files, AGameIsDeletedAfterAskingButARankedResultIsNot) {
    connect4("Ana\n6\n0\nrendirse\npareja\n0\nmenu\n");
    EXPECT_THAT(connect4("Ana\nborrar 1\n").out, HasSubstr("no se puede borrar"));
    EXPECT_THAT(connect4("Ana\nborrar 2\nn\n").out, Not(HasSubstr("Partida borrada")));
    EXPECT_THAT(connect4("Ana\nborrar 2\ns\n").err, HasSubstr("sin terminar"));
    EXPECT_THAT(connect4("Ana\n").err, Not(HasSubstr("sin terminar")));
    EXPECT_EQ(read("Ana_resultados.txt"), "p,1\n");
}

class OriginalFiles : public Connect4Files, public ::testing::WithParamInterface<int> {};

TEST_P(OriginalFiles, GiveTheSameRankingAndReplays) {
    constexpr std::array spellings{"Iñaki", "I¤aki", "I\xa4\x61ki",
                                   "I\xf1\x61ki"};  // All but the first are from Windows.
    const std::string accented = spellings.at(GetParam());
    const std::string ranking = "Iñaki,0.5,5\nrosa_7,0.5,6.25\nPepe,-0.333333,5.33333\n";
    const std::map<std::string, std::string> originals{
        {accented + "_configuracion.txt", "3\n3"},
        {accented + "_resultados.txt", "e,5\ng,5\n"},
        {accented + "_ultimapartida.dat", "X,1\nO,1\nX,0\nO,2\nX,2\nO,0\nX,1\nO,2\nX,0\n"},
        {"rosa_7_configuracion.txt", "8\n6"},
        {"rosa_7_resultados.txt", "g,4\np,9\ng,7\ng,5\n"},
        {"Pepe_configuracion.txt", "10\n10"},
        {"Pepe_resultados.txt", "p,6\ng,5\np,5\n"},
        {"Pepe_ultimapartida.dat", "X,9\nO,4\nX,2\nO,4\nX,7\nO,1\nX,9\nO,4\nX,0\nO,4\n"},
        {"ranking.txt", ranking},
    };
    for (auto [name, bytes] : originals) {
        for (std::size_t at = bytes.size(); GetParam() > 0 && at-- > 0;) {
            if (bytes[at] == '\n') bytes.insert(at, "\r");
        }
        write(name, bytes);
    }
    EXPECT_EQ(occurrences(connect4("Iñaki\n5\n4" + std::string(10, '\n')).out, "\n|0|1|2|\nPulsa"), 9);
    EXPECT_EQ(occurrences(connect4("pepe\n4" + std::string(11, '\n')).out, "|8|9|\nPulsa"), 10);
    EXPECT_EQ(read("ranking.txt"), ranking);
}

INSTANTIATE_TEST_SUITE_P(AsEachSystemSavesThem, OriginalFiles, ::testing::Range(0, 4));

}  // namespace
}  // namespace sobremesa::testing
