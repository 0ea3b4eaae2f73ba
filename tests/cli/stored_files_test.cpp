// A data directory as version 1 of the formats wrote it. Every later version must open all of it.
#include "cli/program.hpp"
#include "support/shared_data.hpp"

namespace sobremesa::testing {
namespace {

class StoredVersion1 : public ProgramTest {
public:
    /// Works on a copy.
    StoredVersion1() { copy(project_file("tests/cli/stored-v1"), path(), std::filesystem::copy_options::recursive); }
};

TEST_F(StoredVersion1, Conecta4Opens) {
    const Ended ended = connect4("Iñaki\n1\n3\n5\nexportar\nexportar 1\npracticar\nmenu\ncontinuar\nmenu\n6\n");
    for (const char* text : {"4 filas y 5 columnas", "Empatadas: 100% (1)", "\n41413101\n", "\n0000\n",
                             "En la partida 2 jugaste aquí en la columna 4", "| | |X|O| |", "(nivel 2)"}) {
        EXPECT_THAT(ended.out, HasSubstr(text));
    }
    EXPECT_THAT(ended.err, Not(HasSubstr("Aviso")));
}

TEST_F(StoredVersion1, GeneralaOpens) {
    const Ended ended = run("", "historial\ncontinuar\n6\n");
    for (const char* text : {"Ana 36, Luis 20", "gana Ana", "3-4-5-6-1 también", "Turno de Luis", "Turno de Eva"}) {
        EXPECT_THAT(ended.out, HasSubstr(text));
    }
    EXPECT_THAT(ended.err, Not(HasSubstr("Aviso")));
}

}  // namespace
}  // namespace sobremesa::testing
