// What a long history must not slow down: lists have an end, totals are kept without a count, and an import says how
// far it has come.
#include "service/household.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/connect4/player_files.hpp"
#include "storage/connect4/result_ledger.hpp"

namespace sobremesa::testing {
namespace {

class LongHistory : public AtHome {
public:
    /// Has Ana give up a practice game of Conecta 4 after these moves, and gives its last state.
    Json practise(std::string_view columns) {
        return ana.move(ana.drop(ana.call("conecta4/new", {{"nick", "Ana"}, {"level", 0}}), columns), "resign");
    }

    /// Opens a Generala between Ana and a guest, on her device, and rolls.
    Json begin_with(const std::string& guest) {
        const Json seats = Json::array({{{"name", "Ana"}}, {{"name", guest}}});
        return ana.move(ana.call("generala/new", {{"seats", seats}}), "roll");
    }

    /// The names of the tables in an answer to `tables`.
    static std::vector<std::string> tables_in(const Json& answer) {
        std::vector<std::string> names;
        for (const Json& line : answer["tables"]) names.push_back(line["table"]);
        return names;
    }

    Path shelf = private_folder(home.dir, storage::Nick::typed("Ana"));
};

TEST_F(LongHistory, TheTablesComeNewestFirstAndOthersDoNotCrowdOutOnesOwn) {
    for (int game = 0; game < 4; ++game) begin_with("Luis");
    for (int game = 0; game < 3; ++game) luis.watch(luis.call("generala/new", {{"seats", Json::parse("[{},{}]")}}));
    const Json some = ana.call("tables", {{"most", 2}});
    EXPECT_THAT(tables_in(some), ::testing::ElementsAre("generala/7", "generala/6", "generala/4", "generala/3"));
    EXPECT_EQ(some["more"], true);
    EXPECT_EQ(ana.call("tables", {{"most", 3}})["more"], true);
    const Json all = ana.call("tables", {{"most", 4}});
    EXPECT_EQ(all["tables"].size(), 7);
    EXPECT_EQ(all["more"], false);
}

TEST_F(LongHistory, EachDeviceFindsItsLastFinishedGamesHoweverFarBack) {
    eva.move(eva.move(eva.call("generala/new", {{"seats", Json::parse("[{},{}]")}}), "roll"), "resign");
    for (int game = 0; game < 25; ++game) ana.move(begin_with("Luis"), "resign");
    home.restart();
    const Json own = ana.call("tables", {{"finished", true}})["finished"];
    ASSERT_EQ(own.size(), 10);
    EXPECT_EQ(own.front()["table"], "generala/26");
    EXPECT_EQ(own.back()["table"], "generala/17");
    EXPECT_EQ(ana.move(ana.call("table/show", {{"table", "generala/2"}}), "undo")["status"], 200);
    EXPECT_THAT(tables_in(ana.call("tables")), ::testing::ElementsAre("generala/2"));
    EXPECT_EQ(eva.call("tables", {{"finished", true}})["finished"].at(0)["table"], "generala/1");
}

TEST_F(LongHistory, TheFirstStandingsNameOnlyTheRivalsAmongThem) {
    for (const char* guest : {"Luis", "Eva", "Tomás"}) ana.move(begin_with(guest), "resign", {{"seat", 1}});
    const Json two = ana.call("generala/standings", {{"most", 2}});
    EXPECT_EQ(two["more"], true);
    ASSERT_EQ(two["standings"].size(), 2);
    EXPECT_EQ(two["standings"][0]["games"], 3);
    ASSERT_EQ(two["standings"][0]["rivals"].size(), 1);
    EXPECT_EQ(two["standings"][0]["rivals"][0]["name"], two["standings"][1]["name"]);
    const Json all = ana.call("generala/standings");
    EXPECT_EQ(all["more"], false);
    EXPECT_EQ(all["standings"][0]["rivals"].size(), 3);
}

TEST_F(LongHistory, TheNamesStopAtAHundredAndTheOthersAreFoundByTheirStart) {
    for (int pupil = 100; pupil < 200; ++pupil)
        home.write("Alumno " + std::to_string(pupil) + "_resultados.txt", "g,4\n");
    EXPECT_EQ(ana.call("names")["more"], false);
    home.write("Zoé_resultados.txt", "g,4\n");
    const Json first = ana.call("names", {{"typed", Json::parse(R"([{"name":"Zoe"}])")}});
    EXPECT_EQ(first["names"].size(), 100);
    EXPECT_EQ(first["more"], true);
    EXPECT_EQ(first["near"][0], "Zoé");
    EXPECT_EQ(ana.call("names", {{"start", "zoe"}})["names"], Json::array({"Zoé"}));
}

TEST_F(LongHistory, DeletingAGameReadsNoOtherAndLeavesTheTotalsThatACountGives) {
    const std::array games{practise("01"), practise("012"), practise("0123")};
    const Path other = storage::GameShelf(shelf).file_of(1, storage::Place::done);
    const std::string text = read_file(other, storage::max_json_bytes).value();
    write_file(other, "unreadable");
    EXPECT_EQ(ana.at(games[1], "delete")["status"], 200);
    write_file(other, text);
    const std::string kept = to_text(read_practice(home.dir, shelf).value());
    remove_file(storage::practice_file(shelf));
    EXPECT_EQ(kept, to_text(counted_practice(home.dir, shelf)));

    write_file(storage::practice_file(shelf), to_text(storage::PracticeTotals()));
    ana.at(games[2], "delete");
    EXPECT_EQ(read_practice(home.dir, shelf).value().at(0).games(), 1);
}

TEST_F(LongHistory, GamesThatWaitToBeCountedAreRankedTogether) {
    const std::array nicks{"Ana", "Luis", "Ana"};
    std::vector<Json> ends;
    ends.reserve(nicks.size());
    for (const char* nick : nicks)
        ends.push_back(ana.move(ana.drop(ana.call("conecta4/new", {{"nick", nick}, {"level", 3}}), "0"), "resign"));
    const std::string ranking = home.read("ranking.txt");
    for (const char* name : {"Ana_resultados.txt", "Luis_resultados.txt", "ranking.txt"})
        remove_file(home.path() / name);
    for (std::size_t game = 0; game < nicks.size(); ++game)
        mark_pending(home.dir, storage::WriteAccess(home.dir), storage::Nick::typed(nicks.at(game)),
                     ends[game]["number"]);
    settle_pending_of(home.dir, private_folder(home.dir, storage::Nick::typed("Eva")));
    EXPECT_FALSE(is_there(home.path() / "ranking.txt"));
    settle_pending_of(home.dir, shelf);
    EXPECT_EQ(home.read("Ana_resultados.txt"), "p,1\np,1\n");
    EXPECT_EQ(home.read("ranking.txt"), ranking);
}

TEST_F(LongHistory, AnImportTellsHowFarItHasComeAndThenNoMore) {
    for (int game = 0; game < 3; ++game) {
        practise("01");
        begin_with("Luis");
    }
    Household other;
    std::vector<double> parts;
    other.settings.progress = [&](std::string_view job, double done) {
        if (job == "import") parts.push_back(done);
    };
    other.restart();
    other.service->call({"host", true}, "import", export_folder(home.dir, {}), [](const service::Answer&) {});
    other.scheduler.run();
    ASSERT_GT(parts.size(), 6);
    EXPECT_TRUE(std::ranges::is_sorted(parts));
    EXPECT_GT(parts[parts.size() - 2], 0.9);
    EXPECT_EQ(parts.back(), 1);
    EXPECT_EQ(Device(other, "host", true).call("progress")["import"], nullptr);
}

}  // namespace
}  // namespace sobremesa::testing
