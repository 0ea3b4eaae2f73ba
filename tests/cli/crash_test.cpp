// A kill, a full disk and a short write at each point where a session of either game changes the disk.
#include "cli/program.hpp"

namespace sobremesa::testing {
namespace {

class Faults : public ProgramTest, public ::testing::WithParamInterface<std::string> {
public:
    /// Empties the folder and runs a session with the fault at its Nth call. Nothing once the session has fewer calls.
    [[nodiscard]] std::optional<Ended> run_with_fault(int call, std::string_view arguments,
                                                      std::string_view input) const {
        for (const std::string& name : list_folder(path())) std::filesystem::remove_all(path() / name);
        give_tiny_board("Ana");
        write("Ana_resultados.txt", "g,4\n");
        const Launch launch{{"LD_PRELOAD=" SOBREMESA_FAULT_INJECTOR, "FAULT=" + GetParam(),
                             "FAULT_AT=" + std::to_string(call), "ASAN_OPTIONS=verify_asan_link_order=0"}};
        Ended ended = run(arguments, input, launch);
        if (occurrences(ended.err, "<fault>") == 0) return std::nullopt;
        return ended;
    }
};

TEST_P(Faults, AGameOfConecta4LosesNoMoveAndCountsOnce) {
    int call = 1;
    for (; const auto faulty = run_with_fault(call, "conecta4", "Ana\n6\n0\n0\n"); ++call) {
        SCOPED_TRACE(std::to_string(call) + '\n' + faulty->out + faulty->err);
        if (GetParam() != "kill") {
            EXPECT_THAT(run("conecta4 stats Ana --json").out, HasSubstr(R"("games":2,)"));
        }
        const Ended resumed = run("conecta4 --resume", "Ana\n0\n0\n");
        if (occurrences(faulty->out, "El ordenador juega") == 0 && read("Ana_resultados.txt") == "g,4\n") continue;
        // No disc that the player saw is asked for again, unless the player was told that it could not be saved.
        if (occurrences(faulty->err, "no se ha podido guardar") == 0) {
            EXPECT_LE(occurrences(resumed.out, column_prompt), 2 - occurrences(faulty->out, "El ordenador juega"));
        }
        EXPECT_EQ(read("Ana_resultados.txt"), "g,4\ne,2\n");
        if (occurrences(faulty->err, "No se puede escribir") > 0) continue;
        EXPECT_EQ(read("ranking.txt"), "Ana,0.5,3\n");
        EXPECT_EQ(occurrences(connect4("Ana\n4\n\n\n\n\n").out, "Pulsa una tecla"), 4);
    }
    EXPECT_GT(call, 30);
}

TEST_P(Faults, AGameOfGeneralaGoesOnWithTheSameDice) {
    const std::string turns = "todos\nG\nP\nrendirse\n";
    const std::string whole = run("generala --seed 4", turns).out;
    const std::string record = read(".sobremesa/generala/done/1.json");
    int call = 1;
    for (; const auto faulty = run_with_fault(call, "generala --seed 4", turns); ++call) {
        SCOPED_TRACE(std::to_string(call) + '\n' + faulty->out + faulty->err);
        if (GetParam() != "kill") {
            EXPECT_EQ(faulty->out, whole);
        }
        if (occurrences(faulty->out, "Tirada") == 0) continue;
        std::string saved = read(".sobremesa/generala/done/1.json");
        if (saved == "<missing>") saved = read(".sobremesa/generala/open/1.json");
        // The saved moves are the start of the whole game's, and hold every roll and score that was shown.
        const std::size_t moves = saved.find("\"moves\"");
        ASSERT_NE(moves, std::string::npos);
        EXPECT_THAT(record, HasSubstr(saved.substr(moves, saved.rfind(']') - moves)));
        EXPECT_GE(occurrences(saved, "\"roll "), occurrences(faulty->out, "Tirada"));
        EXPECT_GE(occurrences(saved, "\"score "), occurrences(faulty->out, " anota "));
        EXPECT_EQ(run("generala sheet jugadas.csv").status, 0);
        EXPECT_EQ(occurrences(run("", "historial\n").out, "Jugador 1 0"), 1);
    }
    EXPECT_GT(call, 30);
}

INSTANTIATE_TEST_SUITE_P(AtEveryWrite, Faults, ::testing::Values("kill", "full", "short"));

}  // namespace
}  // namespace sobremesa::testing
