// Both games through a real pseudo-terminal.
#include <regex>

#include "cli/program.hpp"
#include "storage/connect4/player_files.hpp"

namespace sobremesa::testing {
namespace {

constexpr tcflag_t usual_modes = ECHO | ICANON | ISIG;

class Terminal : public ProgramTest {
public:
    /// Answers a prompt.
    static void answer(Program& program, std::string_view prompt, std::string_view keys) {
        program.expect(prompt);
        program.send(keys);
    }

    /// The last board of a game that X wins in column 0.
    [[nodiscard]] std::string winning_board(const std::string& setting) const {
        write("Ana_configuracion.txt", "2\n4");
        Program program(path(), "conecta4", {.environment = {setting}, .on_terminal = true});
        answer(program, nick_prompt, "Ana\n");
        answer(program, option_prompt, "pareja\n");
        for (const char* column : {"0\n", "1\n", "0\n", "1\n", "0\n", "1\n", "0\n"})
            answer(program, column_prompt, column);
        program.expect("\n");
        return program.expect("gana.");
    }
};

TEST_F(Terminal, ColourMarksTheWinningLineAndChangesNoText) {
    const std::string coloured = winning_board("NO_COLOR=");
    EXPECT_EQ(occurrences(coloured, "\x1b[1;7;32mX"), 4);
    EXPECT_EQ(std::regex_replace(coloured, std::regex("\x1b\\[[0-9;]*m"), ""), winning_board("NO_COLOR=1"));
}

TEST_F(Terminal, LinesCanBeEditedAndOneKeyStepsAReplay) {
    give_tiny_board("Iñaki");
    Program program(path(), "conecta4", {.on_terminal = true});
    answer(program, nick_prompt, "Iñakñ\x7fi\n");
    answer(program, option_prompt, "6\n");
    answer(program, column_prompt, "0\n");
    EXPECT_THAT(program.expect(column_prompt), HasSubstr("\x1b[1;7;33mO"));  // The last disc.
    program.send("0\n");
    answer(program, option_prompt, "4\n");
    answer(program, "Pulsa una tecla", "x");
    program.expect("Jugada 2 de 4");
    answer(program, "Pulsa una tecla", "\x03");
    EXPECT_EQ(program.finish().status, 0);
    EXPECT_EQ(program.terminal_modes(), usual_modes);
    EXPECT_EQ(read("Iñaki_resultados.txt"), "e,2\n");
}

TEST_F(Terminal, NoSpecialKeyTypesAnything) {
    Program program(path(), "conecta4", {.on_terminal = true});
    // PgUp, PgDn, Insert, F1, F5, Shift-Tab, Ctrl-Up and Ctrl-Delete; then Ctrl-Left, and Ctrl-Right.
    answer(program, nick_prompt,
           "Ana ar\x1b[5~\x1b[6~\x1b[2~\x1bOP\x1b[15~\x1b[Z\x1b[1;5A\x1b[3;5~\x1b[1;5DM\x1b[1;5Cía\n");
    answer(program, option_prompt, "0\n");
    EXPECT_EQ(program.finish().status, 0);
    EXPECT_THAT(list_folder(path()), ElementsAre(".sobremesa", "Ana María_configuracion.txt"));
}

TEST_F(Terminal, TheMenuOfGamesOpensThePageForAPersonOnly) {
    EXPECT_THAT(run("", "5\n").out, ::testing::AllOf(Not(HasSubstr("navegador")), HasSubstr("del 0 al 4")));
    Program program(path(), "", {.environment = {"PATH=/nowhere"}, .on_terminal = true});
    answer(program, "teléfonos de casa\r\n0. Salir\r\n¿A qué jugamos?", "5\n");
    program.expect("http://127.0.0.1:");
    program.send("\x03");
    EXPECT_EQ(program.finish().status, 0);
    EXPECT_EQ(program.terminal_modes(), usual_modes);
}

TEST_F(Terminal, AGameThatIsNotSavedIsNotLeftWithoutAsking) {
    give_tiny_board("Ana");
    Program program(path(), "conecta4", {.on_terminal = true});
    answer(program, nick_prompt, "Ana\n");
    answer(program, option_prompt, "6\n");
    answer(program, column_prompt, "0\n");
    program.expect(column_prompt);
    const Path obstacle = private_folder({path()}, storage::Nick::typed("Ana")) / "done";
    write_file(obstacle, "");
    program.send("0\n");
    answer(program, option_prompt, "salir\n");
    answer(program, "no está guardada", "\n");
    program.expect("no está guardada");
    remove_file(obstacle);
    program.send("\n");
    EXPECT_EQ(program.finish().status, 0);
    EXPECT_EQ(read("Ana_resultados.txt"), "e,2\n");
}

TEST_F(Terminal, NorIsOneOfGeneralaWhichItsPlayerMayChooseToLose) {
    write(".sobremesa/generala/open", "");
    for (const char* typed : {"salir\n", "mesa\nsalir\n"}) {
        Program program(path(), "generala --seed 1", {.on_terminal = true});
        answer(program, dice_prompt, typed);
        answer(program, "no está guardada", "no\n");
        EXPECT_EQ(program.finish().status, 0);
    }
}

TEST_F(Terminal, DiceAreDrawnAndCtrlCOrCtrlDRestoresTheTerminal) {
    for (const char* key : {"\x03", "\x04"}) {
        Program program(path(), "generala --seed 1", {.on_terminal = true});
        EXPECT_EQ(occurrences(program.expect(dice_prompt), "┌───────┐"), 5);
        program.send(key);
        EXPECT_EQ(program.finish().status, 0);
        EXPECT_EQ(program.terminal_modes(), usual_modes);
    }
}

}  // namespace
}  // namespace sobremesa::testing
