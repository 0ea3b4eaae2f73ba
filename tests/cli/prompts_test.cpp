// Nonsense, the end of input and Ctrl-C at every prompt of both games.
#include <csignal>

#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

/// A prompt, and how to get to it.
struct PromptCase {
    std::string_view arguments;
    std::string_view lead_in;
    std::string_view prompt;
    bool takes_blank = false;
};

constexpr auto prompt_cases = std::to_array<PromptCase>({
    {"", "", "¿A qué jugamos?"},
    {"", "3\n", "Nivel, del 1"},
    {"conecta4", "Ana\n", option_prompt},
    {"conecta4", "Ana\n2\n", "Número de filas"},
    {"conecta4", "Ana\n2\n6\n", "Número de columnas"},
    {"conecta4", "Ana\n6\n", column_prompt},
    {"conecta4", "Ana\n6\npista\n", "¿Seguro?"},
    {"conecta4 --seed 1", "Ana\npracticar\n", column_prompt},
    {"generala --seed 1", "", dice_prompt, true},
    {"generala --seed 1", "\n", row_prompt},
    {"generala --real-dice", "", "Dados de la primera tirada"},
    {"generala --real-dice", "12346\n12\n", "¿Qué ha salido"},
});

class Prompts : public ProgramTest {};

TEST_F(Prompts, NonsenseGetsAMessageAndTheSamePrompt) {
    for (const PromptCase& place : prompt_cases) {
        Program program(path(), place.arguments);
        program.send(place.lead_in);
        program.expect(place.prompt);
        program.expect("\n");
        for (const std::string& line :
             std::vector<std::string>{"abc", "3.5", "-1", "99999999999999999999", " ", "\xff\x1b",
                                      std::string(1 << 20, '1'), '1' + std::string(1 << 20, ' ') + 'x'}) {
            if (line == " " && place.takes_blank) continue;
            program.send(line + '\n');
            EXPECT_THAT(program.expect(place.prompt),
                        ::testing::ContainsRegex("^(Escribe|Opción no|Columna no|Responde|Tienes|El nivel)"))
                << place.prompt << " " << line.substr(0, 30);
            program.expect("\n");
        }
        EXPECT_EQ(program.finish().status, 0) << place.prompt;
    }
}

TEST_F(Prompts, CtrlCLeavesCleanly) {
    for (const PromptCase& place : prompt_cases) {
        Program program(path(), place.arguments);
        program.send(place.lead_in);
        program.expect(place.prompt);
        program.signal(SIGINT);
        EXPECT_EQ(program.finish().status, 0) << place.prompt;
    }
}

TEST_F(Prompts, AFullColumnDoesNotCostTheTurn) {
    write("Ana_configuracion.txt", "4\n1");
    const Ended ended = connect4("Ana\n6\n0\n0\n");
    EXPECT_THAT(ended.out, HasSubstr("La columna 0 está llena"));
    EXPECT_EQ(occurrences(ended.out, "El ordenador juega"), 1);
}

TEST_F(Prompts, AUsedRowOrAMissingDieDoesNotCostTheTurn) {
    const Ended ended = run("generala --real-dice", "F 30\nF 0\n22555\n1\n222\nF\n\nf\nPÓKER\n");
    EXPECT_EQ(occurrences(ended.out, "no están en la mesa"), 2);
    EXPECT_EQ(occurrences(ended.out, "Ya has usado la fila F"), 2);
    EXPECT_THAT(read("jugadas.csv"), HasSubstr("F,30,0\nP,0,\n"));
}

}  // namespace
}  // namespace sobremesa::testing
