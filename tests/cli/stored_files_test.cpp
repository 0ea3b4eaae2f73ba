// Data directories as each version of the formats wrote them. Every later version must open all of them, and must leave
// alone what a still later one wrote.
#include "cli/server.hpp"
#include "cli/stored_folder.hpp"
#include "storage/connect4/player_files.hpp"

namespace sobremesa::testing {
namespace {

class StoredVersion1 : public StoredFolder {
public:
    /// Checks that a run printed each of these texts, and met no file that it could not use.
    static void expect_read(const Ended& ended, std::initializer_list<const char*> texts) {
        for (const char* text : texts) EXPECT_THAT(ended.out, HasSubstr(text));
        EXPECT_THAT(ended.err, Not(::testing::ContainsRegex("Aviso|dañado|más reciente|No se puede")));
    }
};

TEST_F(StoredVersion1, Conecta4Opens) {
    expect_read(connect4("Iñaki\n1\n3\n5\nexportar\nexportar 1\npracticar\npista\nmenu\ncontinuar\nmenu\n6\n"),
                {"4 filas y 5 columnas", "Empatadas: 100% (1)", "\n41413101\n", "\n0000\n",
                 "En la partida 2 jugaste aquí en la columna 4", "| | |X|O| |", "(nivel 2)"});
}

TEST_F(StoredVersion1, GeneralaOpens) {
    expect_read(run("", "historial\ncontinuar\n6\n"),
                {"Ana: 36, Luis: 20", "gana Ana", "3-4-5-6-1 también", "Turno de Luis", "Turno de Eva"});
}

TEST_F(StoredVersion1, EachBrowserKeepsItsSeatAndTheKeyStays) {
    restore("stored-v1-page");
    Server server(path(), "--lan");
    for (const char* table : {"generala/2", "conecta4/1/Eva"}) {
        for (const int seat : {0, 1}) {
            const Json seats = server.post("table/show", {{"table", table}}, seat == 0 ? '1' : '2')["seats"];
            EXPECT_EQ(seats[seat]["held"], "you") << table;
            EXPECT_EQ(seats[1 - seat]["held"], "away") << table;
        }
    }
    expect_read(server.stop(), {});
    EXPECT_EQ(read(".sobremesa/web-key"), "0123456789abcdef0123456789abcdef\n");
}

TEST_F(StoredVersion1, APendingGameIsCountedAndAGeneralaMistakeComesBack) {
    restore("stored-v1-page");
    expect_read(connect4("Eva\n3\n"), {"Empatadas: 100% (1)"});
    EXPECT_EQ(read("Eva_resultados.txt"), "e,2\n");
    expect_read(run("", "practicar\n"), {"Aquí se equivocó Ana en la partida 1", "Tirada 2: 1 2 3 4 6"});
}

TEST_F(StoredVersion1, PracticeTotalsAreReadFromTheirFile) {
    restore("stored-v1-page");
    std::filesystem::remove_all(private_folder({path()}, storage::Nick::typed("Luz")) / "done");
    expect_read(connect4("Luz\n3\n"), {"contra otra persona", "Ganadas:   100% (1)"});
}

class StoredVersion2 : public StoredFolder {};

TEST_F(StoredVersion2, AGameResignedOutOfTurnIsLostByWhoeverResigned) {
    restore("stored-v2-conecta4");
    StoredVersion1::expect_read(connect4("Ana\nhistorial\nexportar 1\n"), {"pareja       3  perdida", "\n334\n"});
    Server server(path());
    EXPECT_EQ(server.post("table/show", {{"table", "conecta4/1/Ana"}})["ending"], "Ana se rinde.");
    StoredVersion1::expect_read(server.stop(), {});
}

class LaterVersion : public StoredFolder {
public:
    /// Checks that the warnings refuse the file by name, and that it still holds `bytes`.
    void expect_left_alone(const std::string& warnings, const std::string& file, const std::string& bytes) const {
        EXPECT_THAT(warnings, HasSubstr(file + " es de una versión más reciente"));
        EXPECT_EQ(read(file), bytes) << file;
    }

    static constexpr std::string_view later_json = R"({"version":4,"fields":"of another shape"})";
};

TEST_F(LaterVersion, AFileOfConecta4IsRefusedByNameAndOutlivesASession) {
    using namespace std::string_literals;
    Files later{{"Iñaki_ultimapartida.dat", "SC4\0\xc8 of another shape"s}};
    for (const char* name : {"open/3.json", "done/2.json", "notebook.json", "practice.json"}) {
        later[std::string(player_folder) + name] = later_json;
    }
    for (const auto& [file, bytes] : later) {
        restore();
        write(file, bytes);
        const Ended ended = connect4(
            "Iñaki\n3\nexportar\nhistorial\nrevisar 2\ncontinuar 3\nrendirse\nnivel 4\n2\n4\n1\n6\n0\n0\n"
            "pareja\nrendirse\nrevisar 1\npracticar\nmenu\n5\n");
        expect_left_alone(ended.err, file, bytes);
        EXPECT_EQ(read("Iñaki_resultados.txt"), "e,2\ne,2\n") << file;
    }
}

TEST_F(LaterVersion, AFileOfGeneralaIsRefusedByNameAndOutlivesASession) {
    for (const char* name : {"open/2.json", "done/1.json", "notebook.json"}) {
        const std::string file = std::string(".sobremesa/generala/") + name;
        restore("stored-v1-page");
        write(file, later_json);
        const Ended ended = run("--seed 1", "historial\ncontinuar 2\nmenu\n2\nG\nrendirse\nrevisar\npracticar\n");
        expect_left_alone(ended.err, file, std::string(later_json));
        EXPECT_THAT(ended.out, HasSubstr("Suerte y habilidad")) << file;
    }
}

TEST_F(LaterVersion, SeatsAreRefusedByNameAndOutliveASitting) {
    const std::string file = ".sobremesa/generala/seats/2.json";
    write(file, later_json);
    Server server(path());
    EXPECT_EQ(server.post("table/sit", {{"table", "generala/2"}})["seats"][0]["held"], "you");
    expect_left_alone(server.stop().err, file, std::string(later_json));
}

}  // namespace
}  // namespace sobremesa::testing
