// Every file and every stream that the program reads, when it is huge, endless, a pipe, or the worst that fits.
#include <csignal>

#include <fmt/format.h>

#include "cli/server.hpp"
#include "cli/stored_folder.hpp"

namespace sobremesa::testing {
namespace {

constexpr std::size_t kilobyte = 1024;
constexpr std::size_t megabyte = 1024 * kilobyte;

/// A file of the stored folder, its limit, and a session that reads it.
struct Reader {
    std::string file;
    std::size_t limit;
    std::string arguments;
    std::string input;
};

/// Every kind of file whose content the terminal reads.
std::vector<Reader> readers() {
    const std::string own(StoredFolder::player_folder);
    return {
        {"Iñaki_configuracion.txt", 64 * kilobyte, "conecta4", "Iñaki\n1\n2\n4\n4\n"},
        {"Iñaki_resultados.txt", 8 * megabyte, "conecta4", "Iñaki\n3\n"},
        {"Iñaki_ultimapartida.dat", 64 * kilobyte, "conecta4", "Iñaki\nexportar\npareja\nrendirse\n"},
        {"ranking.txt", 8 * megabyte, "conecta4", "Iñaki\n5\n"},
        {"jugadas.csv", 8 * megabyte, "generala --seed 1", "G\n"},
        {"sheet.csv", 256 * kilobyte, "generala sheet sheet.csv", ""},
        {"advice.csv", 256 * kilobyte, "generala advise --sheet advice.csv", ""},
        {own + "open/3.json", 256 * kilobyte, "conecta4", "Iñaki\n"},
        {own + "done/2.json", 256 * kilobyte, "conecta4 review Iñaki --game 2", ""},
        {own + "practice.json", 256 * kilobyte, "conecta4", "Iñaki\n3\n"},
        {own + "notebook.json", 8 * megabyte, "conecta4", "Iñaki\nnivel 3\n"},
        {".sobremesa/generala/open/2.json", 256 * kilobyte, "", ""},
        {".sobremesa/generala/done/1.json", 256 * kilobyte, "generala review", ""},
    };
}

/// Exactly `size` bytes: `start`, as many of `unit` as fit, spaces and `end`.
std::string filled(std::size_t size, std::string start, std::string_view unit, std::string_view end = "") {
    while (start.size() + unit.size() + end.size() <= size) start += unit;
    start.resize(size - end.size(), ' ');
    return start.append(end);
}

/// The contents of this size that cost most time or memory to read, as JSON or as lines of text.
std::vector<std::function<std::string()>> worst_contents(std::size_t size, bool is_json) {
    const auto of = [size](const char* start, const char* unit, const char* end = "") {
        return [=] { return filled(size, start, unit, end); };
    };
    const auto many_keys = [size] {
        std::string text = "{";
        for (int key = 0; text.size() + 32 < size; ++key) text += fmt::format(R"("{:x}":0,)", key);
        return text + R"("":0})";
    };
    if (is_json) return {of("", "\n"), of("", "["), of("[", "{},", "0]"), of("[", R"("",)", "0]"), many_keys};
    // Accents that must be put in order, and the character that grows most when it is folded.
    return {of("", "\n"), of("", ","), of("", "X,0\nO,0\n"), of("a", "\u0301\u0323"), of("", "\ufdfa")};
}

class Limits : public StoredFolder {
public:
    /// Puts in the file's place each thing that must not be read, and calls `check` with the words for it.
    void with_each_obstacle(const std::string& file, const std::function<void(const char* cause)>& check) const {
        SCOPED_TRACE(file);
        const Path place = path() / file;
        restore();
        write(file, "");
        std::filesystem::resize_file(place, 1024 * megabyte);
        check("supera el límite");

        restore();
        write(file, "");
        remove_file(place);
        make_pipe(file);
        check("no es un archivo normal");
    }

    /// Checks that the run ended by itself, and within the memory that any input may take.
    static void expect_modest(const Ended& ended) {
        EXPECT_THAT(ended.status, ::testing::AnyOf(0, 1)) << ended.err;
        EXPECT_THAT(ended.err, Not(::testing::ContainsRegex("Error inesperado|No hay memoria")));
        EXPECT_LT(ended.peak_bytes, 256 * megabyte);
    }

    /// Checks that the run refused the file by name, and left it in its place.
    void expect_refused(const Ended& ended, const std::string& file, const char* cause) const {
        expect_modest(ended);
        EXPECT_THAT(ended.err, HasSubstr(file + ": " + cause));
        EXPECT_TRUE(is_fifo(path() / file) || file_size(path() / file) == 1024 * megabyte);
    }

    /// Plays a ranked game of Conecta 4 on the smallest board.
    [[nodiscard]] Ended play_ranked() const { return run("conecta4 --level 3", "Iñaki\n2\n4\n1\n6\n0\n0\n"); }
};

TEST_F(Limits, AHugeFileOrAPipeIsRefusedByName) {
    for (const Reader& reader : readers()) {
        with_each_obstacle(reader.file, [&](const char* cause) {
            expect_refused(run(reader.arguments, reader.input), reader.file, cause);
        });
    }
}

TEST_F(Limits, TheWorstContentThatFitsIsCheapAndOneByteMoreIsRefused) {
    for (const Reader& reader : readers()) {
        for (int kind = 0; const auto& content : worst_contents(reader.limit, reader.file.ends_with(".json"))) {
            SCOPED_TRACE(reader.file + ", content " + std::to_string(kind++));
            restore();
            write(reader.file, content());
            const Ended ended = run(reader.arguments, reader.input);
            expect_modest(ended);
            EXPECT_THAT(ended.err, Not(HasSubstr("supera el límite")));
        }
        write(reader.file, std::string(reader.limit + 1, ' '));
        EXPECT_THAT(run(reader.arguments, reader.input).err, HasSubstr("supera el límite")) << reader.file;
    }
}

TEST_F(Limits, AGameWaitsToBeCountedUntilItsResultsFileIsBack) {
    with_each_obstacle("Iñaki_resultados.txt", [&](const char* cause) {
        expect_refused(play_ranked(), "Iñaki_resultados.txt", cause);
        remove_file(path() / "Iñaki_resultados.txt");
        EXPECT_EQ(run("conecta4 stats Iñaki --json").json()["games"], 1);
    });
}

TEST_F(Limits, BookkeepingFilesInTheWayCostNoResult) {
    const std::string marker = ".sobremesa/pending/" + Path(player_folder).parent_path().filename().string() + "-9";
    for (const std::string& file : std::vector<std::string>{".sobremesa/lock", ".sobremesa/ranking.last", marker}) {
        with_each_obstacle(file, [&](const char* /*cause*/) {
            write("Eva_resultados.txt", "g,4\n");
            expect_modest(play_ranked());
            EXPECT_EQ(read("Iñaki_resultados.txt"), "e,2\ne,2\n");
        });
    }
}

TEST_F(Limits, ASheetIsNotReplacedWhileItsBackupCannotBeMade) {
    write("jugadas.csv", "mis notas");
    const std::string notice = run("generala --seed 1", "G\n").err;
    const std::size_t start = notice.find(".sobremesa/backups/");
    const std::string backup = notice.substr(start, notice.find(".csv", start) + 4 - start);
    with_each_obstacle(backup, [&](const char* cause) {
        write("jugadas.csv", "mis notas");
        expect_refused(run("generala --seed 1", "G\n"), backup, cause);
        EXPECT_EQ(read("jugadas.csv"), "mis notas");
    });
}

TEST_F(Limits, TheServerRefusesAKeyOrSeatsByName) {
    for (const char* key : {".sobremesa/web-key", ".sobremesa/web-host-key"}) {
        with_each_obstacle(key, [&](const char* cause) {
            Server server(path());
            EXPECT_TRUE(server.post("tables", Json::object()).contains("tables"));
            expect_refused(server.stop(), key, cause);
        });
    }
    with_each_obstacle(".sobremesa/generala/seats/2.json", [&](const char* cause) {
        Server server(path());
        EXPECT_EQ(server.post("table/sit", {{"table", "generala/2"}})["seats"][0]["held"], "you");
        expect_refused(server.stop(), ".sobremesa/generala/seats/2.json", cause);
    });
}

TEST_F(Limits, ATableThatCannotBeTheCachedOneIsNotRead) {
    const std::string table = "cache/sobremesa/generala-v3.table";
    with_each_obstacle(table, [&](const char* /*cause*/) {
        // The warning comes before the table is computed anew, which this test need not wait for.
        Program program(path(), "generala solve --threads 1",
                        {.environment = {"XDG_CACHE_HOME=" + (path() / "cache").string()}, .on_terminal = true});
        program.expect(table + " no sirve");
        program.signal(SIGKILL);
        EXPECT_LT(program.finish().peak_bytes, 256 * megabyte);
    });
}

/// Every command that reads standard input, and what it answers to a line that means nothing.
constexpr auto stream_readers = std::to_array<std::pair<const char*, const char*>>({
    {"", "Escribe un número"},
    {"conecta4", "Ese nombre"},
    {"generala --seed 1", "Escribe las caras"},
    {"conecta4 solve --memory 1", " error\n"},
    {"conecta4 move", " error\n"},
    {"conecta4 analyze --threads 3", " error\n"},
    {"generala advise --batch", R"({"error":)"},
});

TEST_F(Limits, AnEndlessLineEndsTheRun) {
    for (const auto& [arguments, refusal] : stream_readers) {
        const Ended ended = run(arguments, "", {.input_file = "/dev/zero"});
        expect_modest(ended);
        EXPECT_EQ(ended.status, 1) << arguments;
        EXPECT_THAT(ended.err, HasSubstr("una línea de más de 64 MB")) << arguments;
    }
}

TEST_F(Limits, ALineMayEndInAnyWay) {
    for (const auto& [arguments, refusal] : stream_readers) {
        const std::string expected = run(arguments, "/\n//\n///\n").out;
        EXPECT_NE(run(arguments, "/\n").out, expected) << arguments;
        for (const char* lines : {"/\r//\r///\r", "/\r\n//\r\n///\r\n", "/\r//\n///"})
            EXPECT_EQ(run(arguments, lines).out, expected) << arguments;
    }
}

TEST_F(Limits, NoListOfSmallValuesTakesMuchMemoryToRead) {
    const std::string long_row = filled(80 * kilobyte, "[", "0,", "1],");
    for (const auto& [unit, megabytes] :
         std::map<std::string, std::size_t>{{"0,1,", 10}, {long_row, 4}, {"[],", 1}, {"{},", 1}}) {
        write("list.txt", filled(megabytes * megabyte, "[", unit, "]"));
        const Ended ended = run("conecta4 read list.txt");
        expect_modest(ended);
        EXPECT_LT(ended.peak_bytes, 64 * megabyte) << unit.substr(0, 4);
        EXPECT_EQ(occurrences(ended.err, "más de mil casillas") == 1, unit == "0,1,") << ended.err.substr(0, 200);
    }
}

TEST_F(Limits, TheWorstLinesAreRefusedOneByOne) {
    std::string lines;
    for (const char* unit : {"0", "[", "{},", "\u0301\u0323", "\ufdfa"}) {
        for (const std::size_t size : {16 * kilobyte, 16 * kilobyte + 1}) lines += filled(size, "", unit, "!") + '\n';
    }
    for (const auto& [arguments, refusal] : stream_readers) {
        const Ended ended = run(arguments, lines);
        expect_modest(ended);
        EXPECT_EQ(occurrences(ended.out, refusal), 10) << arguments << ended.out;
    }
}

}  // namespace
}  // namespace sobremesa::testing
