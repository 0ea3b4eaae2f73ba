// A competition and its tables: seats, results, and games that are deleted, shared or moved.
#include "service/household.hpp"
#include "storage/archive/transfer.hpp"

namespace sobremesa::testing {
namespace {

/// A competition whose first round is paired. Ana's phone is that of whoever begins its first bout.
class League : public AtHome {
public:
    Json id;
    std::string first;
    std::string second;

    /// Founds it, and pairs that round.
    void found(const char* game, const char* format, const char* names = "Ana\nLuis", const Json& variant = {}) {
        id = host.call(
            "league/new",
            {{"game", game}, {"title", "Copa"}, {"format", format}, {"names", names}, {"variant", variant}})["league"];
        change({{"action", "pair"}});
        first = bout()["first"];
        second = bout()["second"];
    }
    /// Makes a change as the teacher.
    Json change(Json fields) {
        fields["league"] = id;
        return host.call("league/change", fields);
    }
    /// What the teacher sees.
    Json desk() { return host.call("league/show", {{"league", id}})["teacher"]; }
    /// The first bout.
    Json bout() { return desk()["rounds"][0]["bouts"][0]; }
    /// Takes somebody's seat, or both, and gives the table's state.
    Json play(Device& device, const std::string& name, bool both = false) {
        const Json opened = device.call("league/play", {{"league", id}, {"name", name}, {"both", both}});
        return opened.contains("table") ? device.call("table/show", {{"table", opened["table"]}}) : opened;
    }
};

TEST_F(League, OpensOneTableForBothAndNotesItsResultAfterARestart) {
    for (const char* game : {"conecta4", "generala"}) {
        found(game, "league");
        const Json table = play(luis, second)["table"];
        home.restart();
        const Json state = play(ana, first);
        EXPECT_EQ(state["table"], table);
        EXPECT_EQ(state["seats"][0]["held"], "you");
        EXPECT_EQ(state["seats"][1]["name"], second);
        EXPECT_EQ(ana.at(state, "advice")["error"], "league.no_hints");
        EXPECT_EQ(change({{"action", "pair"}})["error"], "league.under_way");
        ana.move(state, "resign");
        home.restart();
        EXPECT_EQ(desk()["champions"], Json::array({second}));
        EXPECT_EQ(play(ana, first)["error"], "league.nothing_to_play");
    }
}

TEST_F(League, ADrawInAKnockOutIsPlayedAgainFromTheOtherSide) {
    found("conecta4", "knockout", "Ana\nLuis", "5x4");
    EXPECT_FALSE(ana.drop(play(ana, first, true), "01011010232332324444").at("ending").is_null());
    const Json again = play(ana, first, true);
    EXPECT_EQ(again["seats"][0]["name"], second);
    ana.drop(again, "0101010");
    EXPECT_EQ(desk()["champions"], Json::array({second}));
}

TEST_F(League, ADeletedGameIsPlayedAnew) {
    found("generala", "swiss");
    const Json state = play(ana, first);
    host.at(state, "delete");
    EXPECT_EQ(bout()["table"], "");
    EXPECT_NE(play(ana, first).at("table"), state["table"]);
}

TEST_F(League, FollowsAGameThatIsShared) {
    for (const char* game : {"conecta4", "generala"}) {
        found(game, "swiss");
        play(luis, second);
        const Json table = play(ana, first)["table"];
        ASSERT_EQ(ana.call("table/share", {{"table", table}})["status"], 200);
        EXPECT_EQ(bout()["table"], table);
        EXPECT_EQ(luis.move(play(luis, second), "resign")["status"], 200);
        EXPECT_EQ(bout()["score"], "first");
    }
}

TEST_F(League, FollowsAGameThatAnImportOrANewNameMoves) {
    found("conecta4", "swiss");
    ana.drop(play(ana, first, true), "01");
    Household other;
    Device teacher(other, "teacher", true);
    teacher.drop(teacher.call("conecta4/new", {{"nick", first}, {"level", 0}}), "0101010");
    import_archive(other.dir, export_folder(home.dir, {.tm_mday = 1, .tm_year = 120}));
    EXPECT_EQ(play(teacher, first, true)["board"]["discs"].size(), 2);

    ASSERT_EQ(host.call("rename", {{"from", first}, {"to", "Olga"}})["status"], 200);
    ana.drop(play(ana, first, true), "01010");
    EXPECT_EQ(bout()["score"], "first");
}

TEST_F(League, TheTeacherNotesAbsencesAndCorrectsResults) {
    found("generala", "swiss", "=Ana\nLuis");
    change({{"action", "leave"}, {"who", second}});
    EXPECT_EQ(bout()["score"], "first_alone");
    EXPECT_EQ(change({{"action", "remove"}, {"who", second}})["error"], "league.has_played");
    change({{"action", "score"}, {"round", 1}, {"first", first}, {"second", second}, {"score", "draw"}});
    EXPECT_THAT(desk()["csv"].get<std::string>(), ::testing::EndsWith("\r\n1;'=Ana;1;0;1;0;0\r\n1;Luis;1;0;1;0;0\r\n"));
    change({{"action", "close"}});
    EXPECT_EQ(change({{"action", "join"}, {"who", "Eva"}})["error"], "league.closed");
}

TEST_F(League, AGuestSignsUpButSeesNoStandingsAndChangesNothing) {
    found("conecta4", "swiss", "Ana\nLuis\nZoe");
    const Json joined = eva.call("league/join", {{"league", id}, {"name", "Eva"}});
    EXPECT_EQ(joined["own"]["bout"]["score"], "pending");
    EXPECT_TRUE(joined.at("teacher").is_null());
    for (const char* name : {"league/change", "league/new"})
        EXPECT_EQ(eva.call(name, {{"league", id}, {"action", "close"}})["status"], 403);
    EXPECT_EQ(eva.call("league/show", {{"league", "league/../../web-host-key"}})["status"], 404);
}

TEST_F(League, RefusesAListThatIsWrongOrTooLong) {
    const auto with = [&](const std::string& names) {
        return host.call("league/new", {{"game", "generala"}, {"title", "T"}, {"format", "swiss"}, {"names", names}});
    };
    std::string many;
    for (int person = 0; person < 64; ++person) many += "P" + std::to_string(person) + '\n';
    EXPECT_EQ(with(many + "Ana")["error"], "class.full");
    EXPECT_EQ(with("Ana\nANA")["error"], "class.twice");
    EXPECT_EQ(with("Ana\na/b")["error"], "class.bad_name");
    EXPECT_TRUE(host.call("class/list")["leagues"].empty());
    EXPECT_EQ(eva.call("league/join", {{"league", with(many)["league"]}, {"name", "Eva"}})["error"], "class.full");
}

}  // namespace
}  // namespace sobremesa::testing
